// The words of the gallery of kinds, in English and in Chinese.

export const GALLERY = {
  chooseKind: ["Choose a puzzle", "选择题型"],
  searchKinds: ["Search by name", "按名称搜索"],
  noSuchKind: ["No puzzle has that name.", "没有这个名称的题型。"],
};
