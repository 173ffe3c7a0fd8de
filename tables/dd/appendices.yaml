reference-sheets: [tracker]
