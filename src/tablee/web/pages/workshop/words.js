export const WORDS = {
  workshop: { fr: "L’atelier", en: "The workshop" },
  welcome: {
    fr: "Dessine tes personnages, choisis tes règles, puis joue à l’écran ou imprime un vrai jeu.",
    en: "Draw your characters, choose your rules, then play on screen or print a real game.",
  },
  create: { fr: "Créer mon édition", en: "Make my edition" },
  printOurs: { fr: "Imprimer ce jeu", en: "Print this game" },
  closed: {
    fr: "Sur ce serveur, seul le propriétaire peut créer une édition.",
    en: "On this server, only the owner may make an edition.",
  },
  editionName: { fr: "Le nom de l’édition", en: "The edition's name" },
  nameExample: { fr: "La classe des Hiboux", en: "The Owls' class" },
  begin: { fr: "C’est parti\u00a0!", en: "Let's go!" },
  myEditions: { fr: "Mes éditions", en: "My editions" },
  import: { fr: "Ouvrir une édition (zip)", en: "Open an edition (zip)" },
  partly: { fr: "L’édition est ouverte, sauf ceci", en: "The edition is in, except for this" },
  openEdition: { fr: "Voir l’édition", en: "See the edition" },
  aboutFile: { fr: "{file}\u00a0: {reason}", en: "{file}: {reason}" },
  tooHeavy: {
    fr: "Ce fichier est trop lourd\u00a0: la limite est de {most}\u00a0Mo.",
    en: "This file is too large: the limit is {most} MB.",
  },
  wait: { fr: "Un instant…", en: "One moment…" },

  progress: { fr: "Dessins\u00a0: {done} sur {all}", en: "Drawings: {done} of {all}" },
  saved: { fr: "Enregistré", en: "Saved" },
  saving: { fr: "Enregistrement…", en: "Saving…" },
  stalled: {
    fr: "Pas encore enregistré\u00a0: garde cette page ouverte.",
    en: "Not saved yet: keep this page open.",
  },
  readOnly: {
    fr: "Tu peux jouer avec cette édition et l’imprimer. Pour la modifier, il faut son lien secret, encore valable.",
    en: "You can play this edition and print it. Changing it needs its secret link, still valid.",
  },
  play: { fr: "Jouer", en: "Play" },
  print: { fr: "Imprimer", en: "Print" },
  invite: { fr: "Dessiner à plusieurs", en: "Draw together" },
  pieces: { fr: "Les pièces", en: "The pieces" },
  busy: { fr: "En cours", en: "In progress" },
  busyHere: {
    fr: "Quelqu’un d’autre travaille sur cette pièce. Tu en choisis une autre\u00a0?",
    en: "Someone else is working on this piece. Will you pick another?",
  },
  more: { fr: "Le nom, les artistes et les règles", en: "The name, the makers and the rules" },
  ourEdition: { fr: "Notre édition", en: "Our edition" },
  makers: { fr: "Les artistes", en: "The makers" },
  makersHow: {
    fr: "Leurs noms sont imprimés avec les règles.",
    en: "Their names are printed with the rules.",
  },
  houseRules: { fr: "Nos règles maison", en: "Our house rules" },
  usual: { fr: "Selon les joueurs", en: "By number of players" },
  toLab: { fr: "Les tester au labo", en: "Test them in the lab" },
  export: { fr: "Garder une copie (zip)", en: "Keep a copy (zip)" },
  erase: { fr: "Effacer l’édition", en: "Erase the edition" },

  pieceName: { fr: "Son nom", en: "Its name" },
  power: { fr: "Un autre pouvoir, sur papier seulement", en: "Another power, on paper only" },
  powerOnScreen: { fr: "À l’écran, il reste\u00a0: {power}", en: "On screen, it stays: {power}" },
  draw: { fr: "Dessiner", en: "Draw" },
  camera: { fr: "Prendre en photo", en: "Take a photo" },
  upload: { fr: "Choisir une image", en: "Pick a picture" },
  crop: { fr: "Recadrer", en: "Crop" },
  remove: { fr: "Enlever", en: "Remove" },
  putBack: { fr: "Remettre l’image d’avant", en: "Put the earlier picture back" },
  done: { fr: "C’est fini", en: "Done" },
  cancel: { fr: "Annuler", en: "Cancel" },
  brighten: { fr: "Rendre le papier bien blanc", en: "Make the paper white" },
  photo: { fr: "Ton image", en: "Your picture" },
  frameHow: {
    fr: "Tire les coins jaunes autour de ton dessin.",
    en: "Pull the yellow corners around your drawing.",
  },
  turn: { fr: "Tourner", en: "Turn" },
  closer: { fr: "Plus près", en: "Closer" },
  farther: { fr: "Plus loin", en: "Farther" },
  sheet: { fr: "Ta feuille\u00a0: dessine avec le doigt", en: "Your sheet: draw with your finger" },
  undo: { fr: "Annuler", en: "Undo" },
  clear: { fr: "Tout effacer", en: "Clear" },
  eraser: { fr: "Gomme", en: "Eraser" },

  conflict: { fr: "Vous étiez deux\u00a0!", en: "There were two of you!" },
  conflictHow: {
    fr: "Quelqu’un d’autre a changé cela en même temps que toi. Parlez-en, puis choisis.",
    en: "Someone else changed this at the same time as you. Talk it over, then choose.",
  },
  keepTheirs: { fr: "Garder sa version", en: "Keep theirs" },
  useMine: { fr: "Mettre la mienne", en: "Use mine" },
  saveMine: { fr: "Télécharger mon image", en: "Download my picture" },

  inviteHow: {
    fr: "Chaque élève vise ce code avec sa tablette, puis choisit une pièce. Ce lien permet de modifier l’édition, pas de l’effacer.",
    en: "Each pupil scans this code with a tablet, then picks a piece. This link can change the edition, but not erase it.",
  },
  myLink: { fr: "Mon lien secret", en: "My secret link" },
  myLinkHow: {
    fr: "Gardez ce lien pour vous\u00a0: il rouvre l’édition sur tout appareil, et permet de l’effacer.",
    en: "Keep this link to yourself: it reopens the edition on any device, and can erase it.",
  },
  lanHow: {
    fr: "Pour l’instant, seul cet ordinateur peut ouvrir ce lien.",
    en: "For now, only this computer can open this link.",
  },
  lanByOwner: {
    fr: "Seul cet ordinateur peut ouvrir ce lien. Pour inviter d’autres appareils, lancez tablee --lan.",
    en: "Only this computer can open this link. To invite other devices, run tablee --lan.",
  },
  noNetwork: {
    fr: "Cet ordinateur n’est sur aucun réseau\u00a0: lui seul peut ouvrir ce lien.",
    en: "This computer is on no network, so only it can open this link.",
  },
  openLan: { fr: "Inviter les appareils du réseau", en: "Let the network's devices in" },
  noLinkHere: {
    fr: "Cet appareil n’a pas les liens de cette édition. Vous pouvez en créer de nouveaux\u00a0; les anciens cesseront de fonctionner.",
    en: "This device does not have this edition's links. You can make new ones; the old ones will stop working.",
  },

  makePdf: { fr: "Fabriquer le PDF", en: "Make the PDF" },
  printed: {
    fr: "Le PDF est téléchargé. Imprimez-le en taille réelle (100\u00a0%).",
    en: "The PDF is downloaded. Print it at actual size (100%).",
  },

  allEditions: { fr: "Toutes les éditions du serveur", en: "All the editions on this server" },
  ownerOnly: {
    fr: "Vous seul voyez cette liste, grâce à votre lien de propriétaire.",
    en: "Only you see this list, through your owner's link.",
  },
  noEditions: { fr: "Il n’y en a pas encore.", en: "There are none yet." },
  strangers: { fr: "Tout le monde peut créer une édition", en: "Anyone may make an edition" },
  reissue: { fr: "Nouveaux liens", en: "New links" },
  reissued: {
    fr: "Les anciens liens ne fonctionnent plus. Ouvrez l’édition pour donner le nouveau.",
    en: "The old links no longer work. Open the edition to hand out the new one.",
  },
  revoke: { fr: "Fermer les liens", en: "Revoke the links" },
  revoked: { fr: "liens fermés", en: "links revoked" },
  pictureCount: {
    one: { fr: "{count} dessin", en: "{count} drawing" },
    other: { fr: "{count} dessins", en: "{count} drawings" },
  },
};

export const KIND_NAMES = {
  face: { fr: "Les faces des dés", en: "The dice faces" },
  card: { fr: "Les cartes", en: "The cards" },
  hunter: { fr: "Les chasseurs", en: "The hunters" },
  back: { fr: "Le dos", en: "The back" },
};

export const CRAYON_NAMES = {
  black: { fr: "Noir", en: "Black" },
  red: { fr: "Rouge", en: "Red" },
  orange: { fr: "Orange", en: "Orange" },
  yellow: { fr: "Jaune", en: "Yellow" },
  green: { fr: "Vert", en: "Green" },
  sky: { fr: "Bleu ciel", en: "Sky blue" },
  blue: { fr: "Bleu", en: "Blue" },
  purple: { fr: "Violet", en: "Purple" },
  pink: { fr: "Rose", en: "Pink" },
  peach: { fr: "Pêche", en: "Peach" },
  brown: { fr: "Brun", en: "Brown" },
};

export const BRUSH_NAMES = {
  thin: { fr: "Pinceau fin", en: "Thin brush" },
  medium: { fr: "Pinceau moyen", en: "Medium brush" },
  thick: { fr: "Gros pinceau", en: "Thick brush" },
};

export const CORNER_NAMES = {
  nw: { fr: "Coin en haut à gauche", en: "Top left corner" },
  ne: { fr: "Coin en haut à droite", en: "Top right corner" },
  sw: { fr: "Coin en bas à gauche", en: "Bottom left corner" },
  se: { fr: "Coin en bas à droite", en: "Bottom right corner" },
};

export const PRINT_CHOICES = {
  style: {
    legend: { fr: "Quoi imprimer\u00a0?", en: "What to print?" },
    colour: { fr: "Le jeu en couleurs", en: "The game in colour" },
    outline: { fr: "Le jeu à colorier", en: "The game to colour in" },
    blank: { fr: "Cartes à dessiner", en: "Blank cards to draw on" },
    "blank-large": { fr: "Grandes cartes à dessiner", en: "Large blank cards" },
  },
  sides: {
    legend: { fr: "Le dos des cartes", en: "The cards' backs" },
    duplex: { fr: "Recto verso", en: "Two-sided" },
    fold: { fr: "À plier et coller", en: "Fold and glue" },
    single: { fr: "Sans dos", en: "No backs" },
  },
  paper: {
    legend: { fr: "Le papier", en: "The paper" },
    letter: { fr: "Lettre", en: "Letter" },
    a4: { fr: "A4", en: "A4" },
  },
  lang: {
    legend: { fr: "La langue", en: "The language" },
    fr: { fr: "Français", en: "Français" },
    en: { fr: "English", en: "English" },
  },
};
