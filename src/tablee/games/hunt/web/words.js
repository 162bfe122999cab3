export const WORDS = {
  cycle: {
    fr: "Le monstre attrape l’animal, l’animal mange le saucisson, le saucisson fait peur au monstre.",
    en: "The monster catches the animal, the animal eats the sausage, the sausage scares the monster.",
  },
  hand: { fr: "Tes cartes", en: "Your cards" },
  under: { fr: "Glisser la carte sous la pioche", en: "Slide the card under the deck" },
  power: { fr: "{hunter}\u00a0: {power}", en: "{hunter}: {power}" },
  deck: {
    one: { fr: "Pioche\u00a0: {count} carte", en: "Deck: {count} card" },
    other: { fr: "Pioche\u00a0: {count} cartes", en: "Deck: {count} cards" },
  },
  pile: {
    one: { fr: "Pile de {count} carte\u00a0: {card}", en: "Pile of {count} card: {card}" },
    other: {
      fr: "Pile de {count} cartes, {card} sur le dessus",
      en: "Pile of {count} cards, {card} on top",
    },
  },
  discards: {
    one: { fr: "Défausse\u00a0: {count} carte", en: "Discards: {count} card" },
    other: { fr: "Défausse\u00a0: {count} cartes", en: "Discards: {count} cards" },
  },
  wonBy: {
    one: { fr: "{name} a gagné {count} carte.", en: "{name} has won {count} card." },
    other: { fr: "{name} a gagné {count} cartes.", en: "{name} has won {count} cards." },
  },

  askPlay: {
    fr: "À toi, {name}\u00a0! Joue une carte qui brille.",
    en: "Your turn, {name}! Play a shining card.",
  },
  askDiscard: {
    fr: "Aucune carte ne va sur la pile. Choisis-en une à jeter.",
    en: "No card goes on the pile. Choose one to throw away.",
  },
  askDraw: {
    fr: "À toi, {name}\u00a0! Touche la pioche.",
    en: "Your turn, {name}! Tap the deck.",
  },
  askPower: {
    fr: "À toi, {name}\u00a0! Touche {hunter} pour son pouvoir, ou touche la pioche.",
    en: "Your turn, {name}! Tap {hunter} to use the power, or tap the deck.",
  },
  askSlide: {
    fr: "C’est {card}. Touche la carte pour la prendre, ou la flèche orange pour la glisser dessous.",
    en: "It's {card}. Tap the card to take it, or the orange arrow to slide it under.",
  },
  askBury: {
    fr: "Touche la carte à mettre sous la pioche.",
    en: "Tap the card to put under the deck.",
  },
  askSwap: {
    fr: "Touche la carte à échanger contre celle de la pile.",
    en: "Tap the card to swap for the one on the pile.",
  },
  askGive: { fr: "Touche la carte à donner.", en: "Tap the card to give away." },

  getsHunter: { fr: "{name} joue avec {hunter}.", en: "{name} plays with {hunter}." },
  dealing: { fr: "On distribue les cartes.", en: "The cards are being dealt." },
  draws: { fr: "{name} pioche.", en: "{name} draws." },
  drawsCard: { fr: "{name} pioche {card}.", en: "{name} draws {card}." },
  lastCard: { fr: "C’est la dernière carte\u00a0!", en: "That's the last card!" },
  follows: { fr: "{name} pose {card}.", en: "{name} puts down {card}." },
  discardsCard: { fr: "{name} jette {card}.", en: "{name} throws away {card}." },
  wins: {
    one: { fr: "{name} gagne une carte.", en: "{name} wins one card." },
    other: { fr: "{name} gagne {count} cartes.", en: "{name} wins {count} cards." },
  },
  peeks: { fr: "{name} regarde la première carte.", en: "{name} looks at the top card." },
  slides: { fr: "{name} la glisse sous la pioche.", en: "{name} slides it under the deck." },
  buries: { fr: "{name} met une carte sous la pioche.", en: "{name} puts a card under the deck." },
  swaps: { fr: "{name} échange {card} contre {taken}.", en: "{name} swaps {card} for {taken}." },
  pilfers: {
    fr: "{name} donne une carte à {other} et lui en chaparde une.",
    en: "{name} gives {other} a card and pilfers one.",
  },
  pilfersSeen: {
    fr: "{name} donne {card} à {other} et lui chaparde {taken}.",
    en: "{name} gives {card} to {other} and pilfers {taken}.",
  },

  askTidy: {
    fr: "Bravo, {names}\u00a0! Qui gagne range le jeu\u00a0: touche les cartes.",
    en: "Well done, {names}! The winner tidies up: tap the cards.",
  },
  tidies: {
    fr: "Qui gagne range le jeu\u00a0: au travail, {names}\u00a0!",
    en: "The winner tidies up: to work, {names}!",
  },
  tidied: { fr: "Tout est rangé\u00a0!", en: "All tidy!" },
};

export const CAPTURES = {
  M: { fr: "Grrr\u00a0! {card} attrape {prey}\u00a0!", en: "Grrr! {card} catches {prey}!" },
  A: { fr: "Miam\u00a0! {card} mange {prey}\u00a0!", en: "Yum! {card} eats {prey}!" },
  S: { fr: "Bouh\u00a0! {card} fait peur à {prey}\u00a0!", en: "Boo! {card} scares {prey}!" },
};

export const LESSONS = {
  aim: {
    fr: "Bats la carte du milieu, et tu gagnes toute la pile.",
    en: "Beat the card in the middle, and you win the whole pile.",
  },
  M: { fr: "Un monstre attrape un animal.", en: "A monster catches an animal." },
  A: { fr: "Un animal mange un saucisson.", en: "An animal eats a sausage." },
  S: { fr: "Un saucisson fait peur à un monstre.", en: "A sausage scares a monster." },
  strength: {
    fr: "Il lui faut un nombre pareil, ou plus grand.",
    en: "Its number must be the same, or bigger.",
  },
  follow: {
    fr: "Si tu ne peux pas battre la carte, pose une carte de la même famille.",
    en: "If you can't beat the card, put down one of the same family.",
  },
  discard: {
    fr: "Si rien ne va sur la pile, on jette une carte.",
    en: "If nothing goes on the pile, you throw a card away.",
  },
  won: {
    fr: "Les cartes gagnées vont dans le panier. On les comptera à la fin.",
    en: "Won cards go in the basket. We'll count them at the end.",
  },
};
