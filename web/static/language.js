// Sets <html lang> to the first of the link's, the remembered and the browser's
// languages that we have. It is ES5, so that support.js can speak to any browser.
(function () {
  "use strict";
  var html = document.documentElement;
  var languages = String(html.getAttribute("data-languages")).split(" ");

  function remembered() {
    try {
      return localStorage.getItem("loshu.lang");
      // eslint-disable-next-line no-unused-vars -- ES5 needs the name
    } catch (blocked) {
      return null;
    }
  }

  // The app reads the link alike, and will start with no other language at hand.
  var inLink = /.*[?&]lang=([^&]*)/.exec(location.search);
  var wishes = [inLink && unescape(inLink[1]), remembered()].concat(navigator.languages || [navigator.language]);
  for (var i = 0; i < wishes.length; i++) {
    var code = (wishes[i] || "").toLowerCase().split("-")[0];
    if (languages.indexOf(code) >= 0) {
      // boot.js lifts this once it has swapped in the translation.
      if (code !== html.lang) html.setAttribute("data-waiting", "language");
      html.lang = code;
      return;
    }
  }
})();
