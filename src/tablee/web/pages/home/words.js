export const WORDS = {
  choose: { fr: "À quoi joue-t-on\u00a0?", en: "What shall we play?" },
  age: { fr: "Dès {age} ans", en: "Age {age}+" },
  seats: { fr: "{least} à {most} joueurs", en: "{least} to {most} players" },
  unfinished: { fr: "Parties en cours", en: "Unfinished games" },
  resume: { fr: "Continuer {game} avec {names}", en: "Go on with {game}, with {names}" },
  more: { fr: "Autres pages", en: "Other pages" },
  join: { fr: "Rejoindre", en: "Join" },
  workshop: { fr: "Atelier", en: "Workshop" },
  lab: { fr: "Labo", en: "Lab" },
  review: { fr: "Revoir", en: "Review" },
  owner: { fr: "Gérer", en: "Manage" },
};
