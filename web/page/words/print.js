// The words of the screen to print in, in English and in Chinese.

export const PRINT = {
  needsFont: [
    "Our font lacks these characters, so the PDF would print them as boxes: {}. Give a font that has them, such as a Noto font.",
    "内置字体缺少这些字符，PDF 会把它们印成方框：{}。请提供含有它们的字体，例如 Noto 字体。",
  ],
  dropFont: ["Drop a .ttf, .otf or .ttc file here, or choose one", "把 .ttf、.otf 或 .ttc 文件拖到这里，或点击选择"],
  saveAnyway: ["Save it without a font", "不加字体，直接保存"],
  booklet: ["A booklet to print", "打印题册"],
  paper: ["Paper", "纸张"],
  count: ["How many", "题数"],
  countRange: ["Each part has from 1 to {} puzzles.", "每部分的题数应在1到{}之间。"],
  rising: ["easy to hard", "由易到难"],
  part: ["Part {}", "第{}部分"],
  addPart: ["Add a part", "添加一部分"],
  removePart: ["Remove part {}", "删除第{}部分"],
  withKey: ["With solutions", "附答案"],
  otherPuzzles: ["Other puzzles", "换一批题"],
  downloadPdf: ["Download PDF", "下载 PDF"],
  makingBooklet: ["Making the booklet…", "正在制作题册……"],
  page: ["Page {}", "第{}页"],
  pages: ["Pages in all: {}.", "共{}页。"],
  firstPages: ["The preview shows the first {}.", "预览只显示前{}页。"],
};
