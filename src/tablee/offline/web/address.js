// Written into each document, before anything with a relative address. Some hosts redirect `jeux/`
// to `jeux`, or `home.html` to `home/`: this puts the document back in its folder.

history.replaceState(
  history.state,
  "",
  location.pathname
    .replace(/(\/v\/[0-9a-f]{12})\/.*/, "$1")
    .replace(/(\/index(\.html)?)?\/?$/, "/")
    .concat(location.search, location.hash),
);
