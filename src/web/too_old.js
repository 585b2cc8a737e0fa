// A classic script, since it is for browsers that cannot run the modules. runPage marks the page once they do.
addEventListener("load", function () {
  const warning = document.getElementById("too-old");
  if (warning && !document.documentElement.hasAttribute("data-runs")) warning.hidden = false;
});
