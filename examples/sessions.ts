// Cuts each user's clicks into sessions at pauses of over half an hour. A secondary sort brings the
// clicks to `reduce` in order of time, so it holds only one session's figures.
import { type Context, defineJob, jsonl } from "tusker";

type Click = { user: string; seconds: number };

const PAUSE_SECONDS_MAX = 30 * 60;

export default defineJob({
  input: jsonl<Click>(),
  map({ user, seconds }, { emit }: Context<[user: string, seconds: number], number>) {
    emit([user, seconds], seconds);
  },
  groupBy: 1,
  reduce([user, first], times, { emit }) {
    let session = { start: first, end: first, clicks: 0 };
    for (const time of times) {
      if (time - session.end > PAUSE_SECONDS_MAX) {
        emit(user, session);
        session = { start: time, end: time, clicks: 0 };
      }
      session.end = time;
      session.clicks++;
    }
    emit(user, session);
  },
});
