export const RULES = {
  enchant: {
    title: { fr: "Enchante une héroïne", en: "Enchant a heroine" },
    words: {
      fr: "Le plus jeune commence. Choisis un jeton doré\u00a0: pendant tout ton tour, ses dés sont enchantés et comptent pour n’importe quelle héroïne.",
      en: "The youngest starts. Choose a golden token: for your whole turn, her dice are enchanted and count for any heroine.",
    },
    ruling: {
      fr: "On peut enchanter une héroïne dont on a déjà rempli la rangée.",
      en: "You may enchant a heroine whose row you have already used.",
    },
  },
  roll: {
    title: { fr: "Lance les dés", en: "Throw the dice" },
    words: {
      fr: "Tu as trois lancers. Garde les dés qui te plaisent et relance les autres. Tu as le droit de changer d’avis.",
      en: "You get three throws. Keep the dice that you like and throw the others again. You may change your mind.",
    },
  },
  score: {
    title: { fr: "Pose ton jeton", en: "Place your token" },
    words: {
      fr: "Choisis une rangée où tu n’as pas de jeton. Avance d’une case par dé de cette héroïne, et d’une case par dé enchanté.",
      en: "Choose a row where you have no token. Move one cell for each of that heroine's dice, and one for each enchanted die.",
    },
    ruling: {
      fr: "Des dés enchantés suffisent à eux seuls. Viser la rangée qui a le plus de dés est un conseil\u00a0; une option en fait une obligation.",
      en: "Enchanted dice alone are enough. Going for the row with the most dice is advice; an option makes it a rule.",
    },
  },
  slide: {
    title: { fr: "Case prise\u00a0? Ça glisse", en: "Cell taken? You slide" },
    words: {
      fr: "Un seul jeton par case. Si la tienne est prise, glisse vers la gauche jusqu’à une case libre. Son numéro donne tes points.",
      en: "One token to a cell. If yours is taken, slide left to a free one. Its number is your points.",
    },
    ruling: {
      fr: "Sans case libre, la rangée vaut zéro. On ne marque zéro qu’après le troisième lancer, quand rien ne rapporte\u00a0: le jeton va sur l’image d’une de tes rangées libres.",
      en: "With no free cell, the row is worth zero. You score a zero only after the third throw, when nothing is worth more: the token goes on the picture of one of your free rows.",
    },
  },
  five: {
    title: { fr: "Cinq pareils\u00a0!", en: "Five of a kind!" },
    words: {
      fr: "Quand les cinq dés comptent, c’est la fête. Cinq dés enchantés vont dans la rangée libre de ton choix.",
      en: "When all five dice count, it's a party. Five enchanted dice go in any free row that you like.",
    },
  },
  end: {
    title: { fr: "Qui gagne\u00a0?", en: "Who wins?" },
    words: {
      fr: "Quand tous les jetons sont posés, on compte les cases. Le plus grand total gagne. En cas d’égalité, chacun enchante une héroïne et lance une fois\u00a0: le plus de dés enchantés l’emporte. En solo, bats ton record\u00a0!",
      en: "When every token is placed, count the cells. The highest total wins. In a tie, each enchants a heroine and throws once: the most enchanted dice wins. Alone, beat your best!",
    },
    ruling: {
      fr: "Chacun joue 5 tours en solo, 6 à deux, 5 à trois et 4 à quatre. Si l’égalité demeure, on relance.",
      en: "Each plays 5 turns alone, 6 for two, 5 for three and 4 for four. Those still tied throw again.",
    },
    ours: {
      fr: "Une option fixe le nombre de tours, de 1 à 6.",
      en: "An option sets the number of turns, from 1 to 6.",
    },
  },
};
