// The words of the gallery of kinds and of loading, in English and in Chinese.

export const GALLERY = {
  chooseKind: ["Choose a puzzle", "选择题型"],
  searchKinds: ["Search by name", "按名称搜索"],
  noSuchKind: ["No puzzle has that name.", "没有这个名称的题型。"],
  notLoaded: [
    "The solver could not be loaded. Check your connection, and try again.",
    "求解器没有加载成功。请检查网络后重试。",
  ],
};
