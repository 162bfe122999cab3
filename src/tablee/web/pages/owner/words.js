export const WORDS = {
  title: { fr: "Gérer cette Tablée", en: "Manage this Tablée" },
  noKey: {
    fr: "Cette page s’ouvre avec le lien secret que Tablée affiche à son lancement.",
    en: "This page opens with the secret link that Tablée prints when it starts.",
  },
  devices: { fr: "Autres appareils", en: "Other devices" },
  tables: { fr: "Tables", en: "Tables" },
  none: { fr: "Aucune table pour l’instant.", en: "No tables yet." },
  playing: { fr: "En cours", en: "Unfinished" },
  finished: { fr: "Terminée", en: "Finished" },
  damaged: { fr: "Abîmée", en: "Damaged" },
  reopen: { fr: "Rouvrir ici", en: "Reopen here" },
  reopenNote: {
    fr: "Rouvrir une table ramène toutes ses places sur cet appareil.",
    en: "Reopening a table brings all its seats to this device.",
  },
  erase: { fr: "Effacer", en: "Erase" },
  data: { fr: "Ce que Tablée garde", en: "What Tablée keeps" },
  kept: {
    fr: "Les prénoms, les avatars et les coups de chaque table, et les éditions de l’atelier. Tout reste sur l’ordinateur qui a lancé Tablée, ou dans sa base de données.",
    en: "Each table's names, avatars and moves, and the workshop's editions. It all stays on the computer that runs Tablée, or in its database.",
  },
  editions: { fr: "Gérer les éditions", en: "Manage the editions" },
  eraseAll: { fr: "Tout effacer, tables et éditions", en: "Erase everything, tables and editions" },
  erased: { fr: "Tout est effacé.", en: "Everything is erased." },
};
