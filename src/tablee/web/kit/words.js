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
  optionalName: { fr: "Prénom (facultatif)", en: "Name (optional)" },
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

export const NETWORK = {
  off: {
    fr: "Pour l’instant, seul cet ordinateur peut jouer.",
    en: "For now, only this computer can play.",
  },
  on: {
    fr: "Les appareils du même réseau peuvent jouer à l’adresse {url}",
    en: "Devices on the same network can play at {url}",
  },
  none: {
    fr: "Cet ordinateur n’est relié à aucun réseau local.",
    en: "This computer is not on any local network.",
  },
  open: { fr: "Ouvrir aux appareils du réseau", en: "Let devices on the network in" },
  close: { fr: "Fermer aux autres appareils", en: "Shut other devices out" },
  askOwner: {
    fr: "La personne qui a lancé Tablée peut changer cela avec son lien secret.",
    en: "Whoever started Tablée can change that through their secret link.",
  },
  help: { fr: "Personne n’arrive à se connecter\u00a0?", en: "Nobody can connect?" },
  checks: [
    {
      fr: "Tous les appareils doivent être sur le même Wi-Fi, sans RPV (VPN) ni données mobiles.",
      en: "Every device must be on the same Wi-Fi, with no VPN and no mobile data.",
    },
    {
      fr: "Le pare-feu de l’ordinateur doit laisser Python accepter les connexions du réseau privé.",
      en: "The computer's firewall must let Python accept connections from the private network.",
    },
    {
      fr: "Un Wi-Fi d’école ou d’invités isole souvent les appareils. Utilisez alors le partage de connexion d’un téléphone ou un petit routeur\u00a0: Internet n’est pas nécessaire.",
      en: "School and guest Wi-Fi often isolates devices. If so, use a phone's hotspot or a small router: no internet is needed.",
    },
  ],
};
