export const WORDS = {
  readAll: { fr: "Tout écouter", en: "Read it all to me" },
  read: { fr: "Écouter\u00a0: {title}", en: "Listen: {title}" },
  noVoice: {
    fr: "Le son est coupé, ou cet appareil n’a pas de voix française installée.",
    en: "The sound is off, or this device has no English voice installed.",
  },
  play: { fr: "Jouer", en: "Play" },
  ruling: { fr: "Notre lecture", en: "Our ruling" },
  ours: { fr: "Notre invention", en: "Our invention" },
  legend: {
    fr: "«\u00a0Notre lecture\u00a0» tranche ce que la règle d’origine laisse ouvert. «\u00a0Notre invention\u00a0» n’y figure pas.",
    en: "“Our ruling” settles what the original rules leave open. “Our invention” is not in them.",
  },
};
