// An inverted index: from lines of `id TAB text`, each word with the ids of the lines that hold it.
import { defineJob, keyValue } from "tusker";

export default defineJob({
  input: keyValue(),
  map([id, text], { emit }) {
    const document = Number(id);
    for (const word of text.split(" ")) if (word) emit(word, document);
  },
  reduce(word, documents, { emit }) {
    const sorted = [...documents].sort((a, b) => a - b);
    emit(word, sorted.filter((id, i) => id !== sorted[i - 1]).join(","));
  },
});
