export const WORDS = {
  menu: { fr: "Menu", en: "Menu" },
  repeat: { fr: "Répéter\u00a0:", en: "Say again:" },
  hint: { fr: "Demander conseil au hibou", en: "Ask the owl for a hint" },
  thinking: { fr: "Le hibou réfléchit…", en: "The owl is thinking…" },
  react: { fr: "Réagir", en: "React" },
  reacted: { fr: "{name}\u00a0: {reaction}", en: "{name}: {reaction}" },
  reconnecting: { fr: "On se reconnecte…", en: "Reconnecting…" },
  gone: { fr: "Cette table n’existe plus.", en: "This table no longer exists." },
  seatLost: {
    fr: "Cette place n’est plus sur cet appareil.",
    en: "That seat is no longer on this device.",
  },
  turnOf: { fr: "C’est à {name} de jouer.", en: "It's {name}'s turn." },
  awaitingPlayer: {
    fr: "On attend que quelqu’un prenne la place libre.",
    en: "Waiting for someone to take the free seat.",
  },
  handover: {
    fr: "Passe l’appareil à {name}. Les autres, on ne regarde pas\u00a0!",
    en: "Pass the device to {name}. No peeking, everyone else!",
  },
  itsMe: { fr: "C’est moi, {name}", en: "It's me, {name}" },

  skip: { fr: "Passer", en: "Skip" },
  countWithMe: {
    fr: "Compte avec moi pour {name}\u00a0!",
    en: "Count with me for {name}!",
  },
  total: { fr: "{points} pour {name}\u00a0!", en: "{points} for {name}!" },
  win: { fr: "{names} gagne\u00a0!", en: "{names} wins!" },
  sharedWin: { fr: "{names} gagnent ensemble\u00a0!", en: "{names} share the win!" },
  bravo: { fr: "Bravo\u00a0!", en: "Well done!" },
  wellPlayed: {
    fr: "Bien joué, tout le monde. On rejoue\u00a0?",
    en: "Well played, everyone. Another game?",
  },
  newBest: {
    fr: "{points}\u00a0: c’est ton record\u00a0!",
    en: "{points}: that's your best ever!",
  },
  soloScore: {
    fr: "{points}, bravo\u00a0! Ton record est de {best}.",
    en: "{points}, well done! Your best is {best}.",
  },
  best: { fr: "Record\u00a0: {best}", en: "Best: {best}" },
  rematch: { fr: "Rejouer", en: "Play again" },
  countAgain: { fr: "Recompter", en: "Count again" },
  review: { fr: "Revoir la partie", en: "Review the game" },

  resume: { fr: "Continuer", en: "Keep playing" },
  slow: { fr: "Doucement", en: "Gently" },
  fast: { fr: "Vite", en: "Quickly" },
  rules: { fr: "Règles", en: "Rules" },
  seats: { fr: "Invitations et places", en: "Invitations and seats" },
  leave: { fr: "Quitter", en: "Leave" },
  saved: {
    fr: "La partie est enregistrée\u00a0: on la retrouve à l’accueil.",
    en: "The game is saved: the home page offers it again.",
  },

  scanOrType: {
    fr: "Pour jouer ou regarder, scannez le code QR, ou ouvrez cette adresse et tapez le code.",
    en: "To play or watch, scan the QR code, or open this address and type the code.",
  },
  scanToMove: {
    fr: "Scannez ce code avec le nouvel appareil. Il donne la place de {name}\u00a0: ne le montrez à personne d’autre.",
    en: "Scan this with the new device. It gives {name}'s seat: show it to nobody else.",
  },
  here: { fr: "sur cet appareil", en: "on this device" },
  online: { fr: "en ligne", en: "online" },
  offline: { fr: "hors ligne", en: "offline" },
  sitHere: { fr: "Jouer ici", en: "Play here" },
  toBot: { fr: "Robot", en: "Bot" },
  moveSeat: { fr: "Autre appareil", en: "Other device" },
  free: { fr: "Libérer", en: "Free" },
  erase: { fr: "Effacer cette table", en: "Erase this table" },
};

/** @type {Record<string, import("/static/kit/language.js").Text>} */
export const REACTIONS = {
  bravo: { fr: "Bravo\u00a0!", en: "Well done!" },
  laugh: { fr: "Ha ha\u00a0!", en: "Ha ha!" },
  wow: { fr: "Oh là là\u00a0!", en: "Wow!" },
  oops: { fr: "Oups\u00a0!", en: "Oops!" },
  heart: { fr: "J’adore\u00a0!", en: "Love it!" },
};
