keywords:
  fly:
    words: fly, flies
    about: Move your balloon in a straight line, one hex at a time. It stops before a peak, and at the edge of the board.
  drift:
    words: drift, drifts
    color: sea
    about: Move one hex the way that the Wind points, unless a peak or the edge is in the way.
  moored:
    words: moored
    about: On a town, or on the Post Office. A moored balloon never drifts.
  veer:
    words: veer
    about: Pay [ballast] to turn your own flight one step round the compass, to the left or the right.
  deliver:
    words: deliver, delivers
    color: post
    about: Do what the Letter says, and turn it face down. It scores its postage at the end.
symbols:
  '[ballast]': { icon: sandbag }
