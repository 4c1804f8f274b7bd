// The words of the screen to play in, in English and in Chinese.

export const PLAY = {
  next: ["Next puzzle", "下一题"],
  restart: ["Restart", "重新开始"],
  pencil: ["Pencil", "铅笔"],
  hint: ["Hint", "提示"],
  more: ["Tell me more", "再多提示一点"],
  enter: ["Enter it for me", "帮我填上"],
  check: ["Am I right so far?", "目前对吗？"],
  right: ["Right so far.", "目前都对。"],
  wrong: ["Something is wrong.", "有地方错了。"],
  conflicts: ["Warn me of conflicts", "提醒冲突"],
  solved: ["Solved in {}!", "完成！用时{}"],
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
};
