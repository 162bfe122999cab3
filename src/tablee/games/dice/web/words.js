export const WORDS = {
  cup: { fr: "Gobelet\u00a0: lancer les dés", en: "Cup: throw the dice" },
  golden: { fr: "Jeton doré\u00a0: {face}", en: "Golden token: {face}" },
  die: { fr: "Garder le dé {face}", en: "Keep the die {face}" },
  enchantedDie: { fr: "Garder le dé enchanté {face}", en: "Keep the enchanted die {face}" },
  row: { fr: "Rangée {face}", en: "Row {face}" },
  tokenAt: { fr: "{name} sur le {column}", en: "{name} on {column}" },
  wouldReach: { fr: "ton jeton irait sur le {column}", en: "your token would land on {column}" },
  throwsLeft: {
    one: { fr: "Il reste {count} lancer", en: "{count} throw left" },
    other: { fr: "Il reste {count} lancers", en: "{count} throws left" },
  },
  tokensLeft: {
    one: { fr: "{count} jeton à poser", en: "{count} token to place" },
    other: { fr: "{count} jetons à poser", en: "{count} tokens to place" },
  },

  askEnchant: {
    fr: "À toi, {name}\u00a0! Touche un jeton doré.",
    en: "Your turn, {name}! Tap a golden token.",
  },
  askTiebreak: {
    fr: "Égalité\u00a0! {name}, touche un jeton doré\u00a0: un seul lancer pour vous départager.",
    en: "It's a tie! {name}, tap a golden token: one throw will settle it.",
  },
  askThrow: {
    fr: "Tu enchantes {face}. Touche le gobelet\u00a0!",
    en: "You enchant {face}. Tap the cup!",
  },
  askKeep: {
    fr: "Touche les dés à garder, puis le gobelet. Ou pose ton jeton.",
    en: "Tap the dice to keep, then the cup. Or place your token.",
  },
  askRow: {
    fr: "Touche une rangée qui brille pour poser ton jeton.",
    en: "Tap a shining row to place your token.",
  },
  askAnyRow: {
    fr: "Pas de point cette fois. Pose ton jeton sur une image.",
    en: "No points this time. Put your token on a picture.",
  },
  askConfirm: {
    fr: "{points} ici. Touche ton jeton pour dire oui.",
    en: "{points} here. Tap your token to say yes.",
  },
  askSlid: {
    fr: "La case est prise, alors ton jeton glisse\u00a0: {points}. Touche-le pour dire oui.",
    en: "The cell is taken, so your token slides: {points}. Tap it to say yes.",
  },
  askZero: {
    fr: "Cette rangée vaudra zéro. Touche ton jeton pour dire oui.",
    en: "This row will be worth zero. Tap your token to say yes.",
  },

  enchants: { fr: "{name} enchante {face}.", en: "{name} enchants {face}." },
  keeps: {
    one: { fr: "{name} garde un dé et relance.", en: "{name} keeps one die and throws again." },
    other: {
      fr: "{name} garde {count} dés et relance.",
      en: "{name} keeps {count} dice and throws again.",
    },
  },
  keepsNone: { fr: "{name} relance tous les dés.", en: "{name} throws all the dice again." },
  rolled: { fr: "Les dés montrent {names}.", en: "The dice show {names}." },
  fiveOfAKind: { fr: "Cinq pareils\u00a0! Hourra\u00a0!", en: "Five of a kind! Hooray!" },
  fiveEnchanted: {
    fr: "Cinq dés enchantés\u00a0! C’est magique\u00a0!",
    en: "Five enchanted dice! That's magic!",
  },
  tiebreakThrow: {
    one: { fr: "{count} dé enchanté pour {name}.", en: "{count} enchanted die for {name}." },
    other: { fr: "{count} dés enchantés pour {name}.", en: "{count} enchanted dice for {name}." },
  },
  scores: { fr: "{points} pour {name} avec {face}\u00a0!", en: "{points} for {name} with {face}!" },
  scoresNothing: {
    fr: "Pas de point pour {name}, cette fois.",
    en: "No points for {name} this time.",
  },
};

export const LESSONS = {
  aim: {
    fr: "Plus tu as de dés pareils, plus ton jeton va loin.",
    en: "The more matching dice you get, the further your token goes.",
  },
  wild: {
    fr: "Un dé qui scintille est enchanté\u00a0: il compte pour n’importe quelle héroïne.",
    en: "A sparkling die is enchanted: it counts for any heroine.",
  },
  keep: {
    fr: "Mets les dés pareils de côté, et relance les autres.",
    en: "Put the matching dice aside, and throw the others again.",
  },
  last: {
    fr: "Trois lancers, pas plus\u00a0! C’est le moment de poser ton jeton.",
    en: "Three throws, no more! It's time to place your token.",
  },
  slide: {
    fr: "Cette case est déjà prise\u00a0: le jeton glisse vers une case libre.",
    en: "That cell is already taken: the token slides back to a free one.",
  },
};
