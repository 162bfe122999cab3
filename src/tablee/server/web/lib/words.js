export const WORDS = {
  home: { fr: "Accueil", en: "Home" },
  otherLanguage: { fr: "English", en: "Français" },
  close: { fr: "Fermer", en: "Close" },
  sure: { fr: "Vraiment\u00a0?", en: "Really?" },
  retry: { fr: "Réessayer", en: "Try again" },
  unreachable: {
    fr: "Tablée ne répond pas. L’ordinateur qui l’a lancée est-il allumé, et sur le même réseau\u00a0?",
    en: "Tablée isn't answering. Is the computer that runs it on, and on the same network?",
  },
  unexpected: { fr: "Quelque chose s’est mal passé.", en: "Something went wrong." },
  unknownGame: { fr: "Ce jeu n’existe pas ici.", en: "There is no such game here." },
  qr: { fr: "Code QR du lien", en: "QR code of the link" },
  link: { fr: "Lien", en: "Link" },
  copy: { fr: "Copier", en: "Copy" },
  copied: { fr: "Lien copié.", en: "Link copied." },
  copyByHand: {
    fr: "Le lien est sélectionné\u00a0: copiez-le.",
    en: "The link is selected: copy it.",
  },
  soundOn: { fr: "Remettre le son", en: "Turn the sound on" },
  soundOff: { fr: "Couper le son", en: "Turn the sound off" },
  openSeat: { fr: "Place libre", en: "Free seat" },
  away: { fr: "hors ligne", en: "offline" },
  points: {
    one: { fr: "{count} point", en: "{count} point" },
    other: { fr: "{count} points", en: "{count} points" },
  },
};

export const AVATAR_NAMES = {
  cat: { fr: "Chat", en: "Cat" },
  dog: { fr: "Chien", en: "Dog" },
  rabbit: { fr: "Lapin", en: "Rabbit" },
  panda: { fr: "Panda", en: "Panda" },
  frog: { fr: "Grenouille", en: "Frog" },
  lion: { fr: "Lion", en: "Lion" },
  penguin: { fr: "Pingouin", en: "Penguin" },
  unicorn: { fr: "Licorne", en: "Unicorn" },
};

export const BOT_NAMES = {
  random: { fr: "Robot Hasard", en: "Lucky Bot" },
  easy: { fr: "Petit Robot", en: "Little Bot" },
  medium: { fr: "Robot Malin", en: "Clever Bot" },
  expert: { fr: "Robot Champion", en: "Champion Bot" },
};

export const COLOUR_NAMES = {
  red: { fr: "Rond rouge", en: "Red circle" },
  blue: { fr: "Carré bleu", en: "Blue square" },
  green: { fr: "Triangle vert", en: "Green triangle" },
  yellow: { fr: "Étoile jaune", en: "Yellow star" },
};
