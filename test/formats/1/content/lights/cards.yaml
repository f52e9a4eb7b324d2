title: Trait
name: Name
target: Target
strength: Strength
signs:
  - { id: positive, name: Positive }
  - { id: negative, name: Negative }
affecting: Affecting
note: "Affecting: made in this Challenge, or brought in for {affectingCost} Fortune."
