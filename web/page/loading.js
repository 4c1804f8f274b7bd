// Says so if the page's scripts do not load or cannot run. It is no module, so that it runs although they fail.

addEventListener(
  "error",
  ({ target }) => {
    if (target === window || target instanceof HTMLScriptElement) document.getElementById("loading")?.classList.add("failed");
  },
  true,
);
