icons: Icons by the artists of game-icons.net, CC BY 3.0.
