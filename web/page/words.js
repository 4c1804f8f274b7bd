// The page's own words, in English and in Chinese. Rules and hints come from the library.

import { preferences } from "./storage.js";

const WORDS = {
  otherLanguage: ["中文", "English"],
  play: ["Play", "玩"],
  solve: ["Solve", "求解"],
  kind: ["Puzzle", "题型"],
  size: ["Size", "大小"],
  grade: ["Grade", "难度"],
  any: ["any", "不限"],
  easy: ["easy", "简单"],
  medium: ["medium", "中等"],
  hard: ["hard", "困难"],
  diabolical: ["diabolical", "极难"],
  new: ["New", "新题"],
  next: ["Next puzzle", "下一题"],
  undo: ["Undo", "撤销"],
  redo: ["Redo", "重做"],
  restart: ["Restart", "重新开始"],
  pencil: ["Pencil", "铅笔"],
  erase: ["Erase", "擦除"],
  hint: ["Hint", "提示"],
  more: ["Tell me more", "再多提示一点"],
  enter: ["Enter it for me", "帮我填上"],
  check: ["Am I right so far?", "目前对吗？"],
  right: ["Right so far.", "目前都对。"],
  wrong: ["Something is wrong.", "有地方错了。"],
  conflicts: ["Warn me of conflicts", "提醒冲突"],
  solved: ["Solved in {}!", "完成！用时{}"],
  making: ["Making a puzzle…", "正在出题……"],
  working: ["Working…", "正在计算……"],
  cancel: ["Cancel", "取消"],
  blank: ["empty", "空"],
  type: [
    "Select a cell, and type a digit. The arrow keys move, and the space bar switches the pencil on and off.",
    "选中一格，再输入数字。方向键移动，空格键开关铅笔。",
  ],
  tap: [
    "Tap a place to change it, and again for its next mark. The arrow keys and the space bar work too.",
    "点一下改变一处，再点一下换成下一种标记。也可以用方向键和空格键。",
  ],
  drag: [
    "Tap or drag to fill in, and again for the next mark. A right click crosses out. The arrow keys and the space bar work too.",
    "点按或拖动来填写，再来一次换成下一种标记。右键划掉。也可以用方向键和空格键。",
  ],
  cellNames: ["In a hint, r2c3 means row 2, column 3.", "提示中的 r2c3 表示第2行第3列。"],
  paste: ["The puzzle's text or link", "题目的文字或链接"],
  invitation: [
    "Paste a puzzle, or a link from puzz.link, f-puzzles or Simon Tatham's collection.",
    "请粘贴一道题，或者 puzz.link、f-puzzles、Simon Tatham 谜题集的链接。",
  ],
  unread: [
    "Check that the kind of puzzle is right. This page takes no options, so a table needs a first line such as “# target: 18.75”.",
    "请检查题型是否选对。本页没有选项，所以表格的第一行要写目标，例如“# target: 18.75”。",
  ],
  none: ["No solution.", "无解。"],
  unique: ["Exactly one solution.", "恰有一个解。"],
  multiple: ["{} solutions.", "共有{}个解。"],
  atLeast: ["At least {} solutions.", "至少有{}个解。"],
  rated: ["Rated {}.", "难度：{}。"],
  clashing: ["These clues clash:", "这些线索互相矛盾："],
  redundant: ["Any one of these clues can be removed:", "这些线索中任何一条都可以去掉："],
  noRedundant: ["Every clue is needed.", "每条线索都是必需的。"],
  additions: ["Together, these clues would leave one solution:", "加上这些线索就只剩一个解："],
  showSolution: ["Show solution {}", "看第{}个解"],
  candidates: ["Show what each cell can be", "看每格的可能取值"],
  showPuzzle: ["Show the puzzle", "看题目"],
  playThis: ["Play this puzzle", "玩这道题"],
  saveSvg: ["Save as SVG", "存为 SVG"],
  damagedLink: [
    "This link is damaged, or it comes from a later version of the page.",
    "这个链接已损坏，或者来自更新版本的页面。",
  ],
  unreachable: [
    "The solver does not answer. Check that the page's server is still running.",
    "求解器没有响应。请检查页面的服务器是否还在运行。",
  ],
};

export const GRADES = /** @type {const} */ (["easy", "medium", "hard", "diabolical"]);

/** @param {keyof WORDS} key @param {string | number} value It takes the place of `{}`. */
export function say(key, value = "") {
  return WORDS[key][preferences.language === "zh" ? 1 : 0].replace("{}", () => String(value));
}

/** @param {string | undefined} grade */
export function gradeName(grade) {
  const known = GRADES.find((it) => it === grade);
  return known ? say(known) : "";
}
