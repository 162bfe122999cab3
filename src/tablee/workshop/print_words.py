"""What every game's PDF says."""

from __future__ import annotations

from tablee.core.text import Text

WORDS = {
    "edition-of": Text("Une édition du jeu", "An edition of"),
    "rules": Text("Les règles du jeu", "How to play"),
    "seats": Text("{least} à {most} joueurs", "{least} to {most} players"),
    "age": Text("Dès {age}\u00a0ans", "Ages {age} and up"),
    "makers": Text("Une création de", "Made by"),
    "house-rules": Text("Nos règles maison", "Our house rules"),
    "ruling": Text(
        "Notre lecture, là où la règle d’origine se tait",
        "Our ruling, where the original rules are silent",
    ),
    "ours": Text("Notre invention", "Our invention"),
    "made-with": Text("Fabriqué avec Tablée", "Made with Tablée"),
    "make": Text("Fabrique ton jeu", "Make your game"),
    "inside": Text("Dans ta boîte", "In your box"),
    "print": Text("Imprime", "Print"),
    "colour": Text("Colorie", "Colour in"),
    "colour-how": Text(
        "Sors tes crayons avant tes ciseaux\u00a0: c’est plus facile sur la feuille entière.",
        "Crayons before scissors: it is easier on the whole sheet.",
    ),
    "cut": Text("Découpe", "Cut"),
    "ruler": Text(
        "Cette règle mesure 10\u00a0cm. Sinon, choisis «\u00a0Taille réelle\u00a0» "
        "ou «\u00a0100\u00a0%\u00a0» pour imprimer.",
        "This ruler is 10 cm long. If it isn't, choose “Actual size” or “100%” when you print.",
    ),
    "duplex": Text(
        "Taille réelle, recto verso, en retournant sur le bord long.",
        "Actual size, two-sided, flipped on the long edge.",
    ),
    "single": Text("Taille réelle, d’un seul côté.", "Actual size, on one side."),
    "fold": Text(
        "Plie sur le pointillé, colle, puis découpe.", "Fold on the dotted line, glue, then cut."
    ),
    "blank": Text(
        "Dessine dans le cadre, puis prends ton dessin en photo dans l’atelier de Tablée.",
        "Draw inside the frame, then photograph your drawing in Tablée's workshop.",
    ),
    "file": Text("Fichier\u00a0: {id}.jpg", "File: {id}.jpg"),
}
