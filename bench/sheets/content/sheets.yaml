- title: A sample sheet
  blocks:
    - h: A heading
    - p: A paragraph with **bold** and *italic* words.
    - list: [One item, Another item]
    - table:
        - [Name, Cost, Effect]
        - [Lamp, '2', gives light]
