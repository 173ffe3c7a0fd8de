# For a thing that a row gives no text, and one whose name is taken.
thing-lines:
  entries:
    found: Here, and found in a turn by anyone who looks.
    another: ${name} (no. ${count})
