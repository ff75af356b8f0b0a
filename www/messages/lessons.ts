// What surrounds the lessons. Their own words are with their scenes, in modes/lessons/content.

import { count } from "./format.ts";
import { phrase, say } from "./say.ts";

export const lessonWords = {
  invitation: phrase(
    "A few live scenes each, with a question in every one.",
    "每课由几个可操作的场景组成，每个场景都有一道思考题。",
    "每一課由幾個可操作的場景組成，每個場景都有一道思考題。",
  ),
  clicker: phrase(
    "With a clicker: Page Down opens the marked lesson, and Page Up marks another.",
    "使用翻页笔：“下一页”打开选中的课程，“上一页”改选另一课。",
    "使用簡報筆：「下一頁」開啟選取的課程，「上一頁」改選另一課。",
  ),
  openMarked: phrase("Open the marked lesson", "打开选中的课程", "開啟選取的課程"),
  markAnother: phrase("Mark another lesson", "改选另一课", "改選另一課"),
  all: phrase("All lessons", "全部课程", "所有課程"),
  scenes: (total: number) => say(`${total} scenes`, `${total} 个场景`, `${total} 個場景`),
  sceneList: phrase("Scenes", "场景", "場景"),
  sceneName: (number: number, title: string) =>
    say(`Scene ${number}: ${title}`, `场景 ${number}：${title}`, `場景 ${number}：${title}`),
  forward: phrase("Go on with the lesson", "继续课程", "繼續課程"),
  back: phrase("Go back in the lesson", "退回课程的上一步", "退回課程的上一步"),
  showMe: phrase("Show me", "往下看", "往下看"),
  showAnswer: phrase("Show the answer", "显示答案", "顯示答案"),
  nextScene: phrase("Next scene", "下一个场景", "下一個場景"),
  finish: phrase("Finish the lesson", "完成本课", "完成本課"),
  questionFollows: phrase("A question follows.", "看完后有一道思考题。", "看完後有一道思考題。"),
  notQuite: phrase("Not quite.", "再想想。", "再想想。"),
  right: phrase("Right.", "正确。", "正確。"),
  changed: phrase(
    "You have changed the problem. The text is about the original.",
    "你改动了题目，这里的文字说的仍是原题。",
    "你改動了題目，這裡的文字說的仍是原題。",
  ),
  restore: phrase("Restore it", "恢复原题", "還原題目"),
};

export const workPlot = {
  title: phrase(
    "Placements to the first tour, from a corner",
    "从角上出发，找到第一个解的落子次数",
    "從角落出發，找到第一個解的落子次數",
  ),
  side: phrase("Side of the board", "棋盘边长", "棋盤邊長"),
  over: (budget: number) =>
    say(`over ${count(budget)}`, `超过 ${count(budget)}`, `超過 ${count(budget)}`),
  stuck: phrase("stuck", "卡住", "卡住"),
  measuring: phrase("Measuring.", "测量中。", "測量中。"),
  progress: (done: number, total: number) =>
    say(
      `${done} of ${total} runs are done.`,
      `共 ${total} 次运行，已完成 ${done} 次。`,
      `共 ${total} 次執行，已完成 ${done} 次。`,
    ),
  measured: phrase("Measured just now.", "刚刚测得。", "剛剛測得。"),
  caveat: phrase(
    "Divide and conquer counts the squares laid, without the bounded searches for its blocks.",
    "分治计的是铺上的方格数，不含为小块所做的有限搜索。",
    "分治計算的是鋪上的方格數，不含為小區塊所做的有限搜尋。",
  ),
};
