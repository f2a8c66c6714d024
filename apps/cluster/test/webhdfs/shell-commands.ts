import { gzipSync } from "node:zlib";

export const LOCAL_FILES = {
  a: "hello\n",
  big: "0123456789".repeat(30_000),
  "z.gz": gzipSync("unzipped\n"),
  "tree/empty": "",
  "tree/sub/leaf": "leaf\n",
};

const AWKWARD_NAMES = ["two words", "a+b;c=d&e", "50%", "%2F%20", "a#b", "é日本😀", "q'\"<b>", "~@!$(,)"];

const words = (lines: string) =>
  lines
    .split(/[\n|]/)
    .map((line) => line.trim().split(" "))
    .filter(([command]) => command);

/** One story, in which each command builds on those before it. */
export const COMMANDS: string[][] = [
  ...words(`
    -mkdir /t | -mkdir /t | -mkdir /t/no/parent | -mkdir -p /t/d/e | -mkdir -p /t/d/e
    -put a /t | -put a /t | -put -f a /t | -put -d a /t/direct | -put - /t/typed | -put missing /t
    -copyFromLocal big z.gz tree /t | -put a /t/no/parent | -mkdir /t/a/below | -put -p a /t/kept | -chown carol:staff /t/kept
    -ls /t | -ls -h /t | -ls -R /t | -ls -d /t | -ls -C /t | -ls -S /t/big /t/a | -ls -C -r /t | -ls /t/d/e
    -ls /t/missing | -ls /t/*.gz | -ls /t/*.none | -ls /t/{a,big} | -lsr /t/tree
    -cat /t/a /t/typed | -cat /t/big | -cat /t/d | -cat /t/missing | -text /t/z.gz | -head /t/big | -tail /t/big
    -du /t | -du -s -h /t | -du -v /t/tree | -dus /t/tree | -count /t | -count -q -v /t | -count -u -h /t /t/a
    -checksum /t/a /t/big /t/tree/empty | -checksum /t/d
    -stat /t/a | -stat %b,%n,%o,%r,%F,%u,%g,%a /t/a /t/d
    -test -e /t/a | -test -e /t/missing | -test -d /t/a | -test -f /t/a | -test -s /t/a | -test -z /t/a
    -test -r /t/a | -test -w /t/a | -find /t -name *e* | -find /t/tree
    -cp /t/a /t/copy | -cp /t/a /t/copy | -cp -f /t/big /t/copy | -cp -d /t/tree /t/d | -cp -p /t/kept /t/kept2
    -mv /t/copy /t/moved | -mv /t/moved /t/d | -mv /t/a /t/big | -mv /t/missing /t/x | -ls -R /t/d
    -appendToFile a a /t/typed | -appendToFile a /t/appended | -cat /t/typed /t/appended
    -truncate 3 /t/typed | -cat /t/typed | -truncate 99 /t/typed
    -touchz /t/zero | -touchz /t/a | -touch /t/touched | -touch -t 20200102:030405 /t/a /t/big
    -touch -a -t 20210102:030405 /t/a | -stat %x,%y,%Y /t/a | -ls -u /t/a | -ls -t -C /t/tree/empty
    -chmod 600 /t/a | -chmod -R g+w,o-r /t/tree | -chmod 1777 /t/d | -chown bob:staff /t/a | -chgrp -R ops /t/tree
    -setrep 2 /t/big | -setrep -R 1 /t/tree | -setrep -w 3 /t/a | -ls -R /t
    -get /t/a got | -get /t/a got | -get -f /t/big got | -copyToLocal /t/tree got-tree
    -getmerge -nl /t/tree/sub /t/a merged | -getmerge -nl -skip-empty-file /t/tree /t/a merged2
    -put got got-tree merged merged2 /t/d/e | -du /t/d/e | -cat /t/d/e/merged*
    -rm /t/zero | -rm /t/zero | -rm -f /t/zero | -rm /t/d | -rmdir /t/d | -rm -r -skipTrash /t/d | -rmr /t/tree
    -mkdir /t/d | -rmdir /t/d | -ls -C /t
    -put a relative | -ls | -rm relative`),
  ...AWKWARD_NAMES.flatMap((name) => [
    ["-mkdir", `/t/${name}`],
    ["-cp", "/t/a", `/t/${name}/${name}`],
    ["-appendToFile", "a", `/t/${name}/${name}`],
    ["-mv", `/t/${name}/${name}`, `/t/${name}/${name}2`],
    ["-cat", `/t/${name}/${name}2`],
    ["-ls", "-R", `/t/${name}`],
    ["-rm", "-r", `/t/${name}`],
  ]),
  ["-rm", "-r", "/t"],
];
