// The code panel.

import { phrase, say } from "./say.ts";

export const code = {
  language: phrase("Programming language", "编程语言", "程式語言"),
  pseudocode: phrase("Pseudocode", "伪代码", "虛擬碼"),
  copy: phrase("Copy the program", "复制程序", "複製程式"),
  noProgram: phrase(
    "This construction is too long for a short program, so it has pseudocode only.",
    "这种构造写不成简短的程序，所以只提供伪代码。",
    "這種建構法寫不成簡短的程式，所以只提供虛擬碼。",
  ),
  tooLarge: (side: number) =>
    say(
      `The programs keep the whole board in memory, so past ${side}×${side} there is pseudocode only.`,
      `程序要把整个棋盘存入内存，所以超过 ${side}×${side} 时只提供伪代码。`,
      `程式要把整個棋盤存入記憶體，所以超過 ${side}×${side} 時只提供虛擬碼。`,
    ),
};
