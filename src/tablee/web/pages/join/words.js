export const WORDS = {
  title: { fr: "Rejoindre une table", en: "Join a table" },
  code: { fr: "Code de la table", en: "The table's code" },
  askCode: { fr: "Recopie le code de la table.", en: "Copy the table's code." },
  go: { fr: "Entrer", en: "Enter" },
  askAvatar: { fr: "Choisis ton animal.", en: "Choose your animal." },
  sit: { fr: "Jouer", en: "Play" },
  watch: { fr: "Regarder", en: "Watch" },
  back: { fr: "Reprendre ma place", en: "Back to my seat" },
  full: {
    fr: "Toutes les places sont prises, mais tu peux regarder.",
    en: "Every seat is taken, but you can watch.",
  },
};
