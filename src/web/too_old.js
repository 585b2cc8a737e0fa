// A classic script, since it is for browsers that cannot run the modules. Once they run, the warning is gone.
addEventListener("load", function () {
  const warning = document.getElementById("too-old");
  if (warning) warning.hidden = false;
});
