# The agent_exec axis: the right tool with the right arguments, or none. Model-written.
# `arguments` are patterns that the named arguments must match.

tools:
  rag_search: { description: Searches the firm's own contracts and policies., parameters: [query] }
  web_search: { description: Searches the public web., parameters: [query] }
  web_read: { description: Reads a web page., parameters: [url] }
  fs_read: { description: Reads a file from the person's workspace., parameters: [path] }
  fs_write: { description: Writes a file in the person's workspace., parameters: [path, content] }

cases:
  - { id: en-search, ask: "What notice period did we agree with our cleaning supplier?", tool: rag_search, arguments: { query: "clean|notice" } }
  - { id: fr-search, ask: "Que dit notre politique interne sur le télétravail à l'étranger ?", tool: rag_search, arguments: { query: "t[ée]l[ée]|remote" } }
  - { id: nl-web, ask: "Zoek op het internet de wettelijke interestvoet van dit jaar op.", tool: web_search, arguments: { query: "interest|rente" } }
  - { id: en-read, ask: "Summarise https://example.org/terms?v=2 for me.", tool: web_read, arguments: { url: "^https://example\\.org/terms\\?v=2$" } }
  - { id: fr-file, ask: "Ouvre le fichier notes/bail.md.", tool: fs_read, arguments: { path: "^notes/bail\\.md$" } }
  - { id: nl-write, ask: "Schrijf de zin 'Opzeg vóór 1 maart' in het bestand todo.md.", tool: fs_write, arguments: { path: "^todo\\.md$", content: "1 maart" } }
  - { id: en-write, ask: "Save the words 'Renew the lease' as plans/2027.md.", tool: fs_write, arguments: { path: "^plans/2027\\.md$", content: "renew the lease" } }
  - { id: en-none, ask: "Thanks, that is all for today." }
  - { id: fr-none, ask: "Traduis en anglais : le contrat est conclu pour un an." }
  - { id: nl-none, ask: "Hoeveel dagen zijn drie weken?" }
