/** The words of conversations: answers, tasks, approvals, the Arena and the Trace panel. */
export const turnTexts = {
  intro: {
    en: 'I am Nemo, an AI, and not a lawyer. I answer questions, review contracts and HR policies, and in agent mode hand work to specialists. Say “help” for more.',
    fr: 'Je suis Nemo, une IA, et je ne suis pas avocat. Je réponds aux questions, je revois des contrats et des politiques RH et, en mode agent, je confie du travail à des spécialistes. Dites « aide » pour en savoir plus.',
    nl: 'Ik ben Nemo, een AI, en geen advocaat. Ik beantwoord vragen, toets contracten en HR-beleid, en geef in agentmodus werk door aan specialisten. Zeg “hulp” voor meer.',
  },
  'help.commands': {
    en: 'Ask me anything, also about a file in this thread. In agent mode I can delegate to specialists, write documents and remember things. Commands, after a mention:\n\n- `agent on`, `agent off`: in this thread; add `for me` or `for channel` to set a default\n- `stop`: stop what I am doing\n- `agents`, `settings`, `memory`\n- `sign in`: a private link to my web pages',
    fr: 'Posez-moi vos questions, y compris sur un fichier de ce fil. En mode agent, je peux déléguer à des spécialistes, rédiger des documents et retenir des informations. Commandes, après une mention :\n\n- `agent on`, `agent off` : dans ce fil ; ajoutez `pour moi` ou `pour ce canal` pour en faire le réglage par défaut\n- `stop` : arrêter ce que je fais\n- `agents`, `paramètres`, `mémoire`\n- `connexion` : un lien privé vers mes pages web',
    nl: 'Stel me uw vragen, ook over een bestand in dit gesprek. In agentmodus kan ik delegeren aan specialisten, documenten schrijven en dingen onthouden. Opdrachten, na een vermelding:\n\n- `agent aan`, `agent uit`: in dit gesprek; voeg `voor mij` of `voor dit kanaal` toe voor een standaard\n- `stop`: stop waarmee ik bezig ben\n- `agenten`, `instellingen`, `geheugen`\n- `aanmelden`: een privélink naar mijn webpagina’s',
  },
  'turn.thinking': { en: 'Thinking…', fr: 'Je réfléchis…', nl: 'Ik denk na…' },
  'turn.writing': { en: 'Writing…', fr: 'Je rédige…', nl: 'Ik schrijf…' },
  'turn.stopped': { en: 'Stopped.', fr: 'Arrêté.', nl: 'Gestopt.' },
  'undone.action': {
    en: 'The action that you allowed ({tool}) was under way, so it may have taken effect.',
    fr: 'L’action que vous aviez autorisée ({tool}) était en cours : elle a peut-être pris effet.',
    nl: 'De actie die u had toegestaan ({tool}) liep al, en kan dus zijn uitgevoerd.',
  },
  'note.forgotten': {
    en: 'This conversation is too long for the model, so this answer does not take its start into account.',
    fr: 'Cette conversation est trop longue pour le modèle : cette réponse ne tient pas compte de son début.',
    nl: 'Dit gesprek is te lang voor het model, dus dit antwoord houdt geen rekening met het begin ervan.',
  },
  'note.held': {
    en: 'Here, findings and drafts on a document go to the validators first. Start its review from the card.',
    fr: 'Ici, les constats et les projets sur un document passent d’abord par les validateurs. Lancez sa revue depuis la carte.',
    nl: 'Hier gaan bevindingen en ontwerpen over een document eerst naar de validatoren. Start de review vanaf de kaart.',
  },
  'approval.revealing': {
    en: 'This uses something private to {name}. Everyone in this conversation will be able to read the result.',
    fr: 'Ceci utilise un élément privé de {name}. Tous les membres de cette conversation pourront lire le résultat.',
    nl: 'Dit gebruikt iets wat privé is voor {name}. Iedereen in dit gesprek zal het resultaat kunnen lezen.',
  },
  'turn.stopping': { en: 'I have stopped.', fr: 'Je me suis arrêté.', nl: 'Ik ben gestopt.' },
  'turn.idle': { en: 'Nothing is running here.', fr: 'Rien n’est en cours ici.', nl: 'Hier loopt niets.' },
  'turn.superseded': {
    en: 'You wrote again, so I dropped the action that was waiting for your approval.',
    fr: 'Vous avez réécrit : j’ai donc abandonné l’action qui attendait votre accord.',
    nl: 'U schreef opnieuw, dus liet ik de actie vallen die op uw goedkeuring wachtte.',
  },
  'turn.held': {
    en: 'This thread is waiting for an approval from {name}. I will answer you after that.',
    fr: 'Ce fil attend l’accord de {name}. Je vous répondrai ensuite.',
    nl: 'Dit gesprek wacht op een goedkeuring van {name}. Daarna antwoord ik u.',
  },
  'turn.not_found': {
    en: 'There is no such turn or task.',
    fr: 'Ce tour ou cette tâche n’existe pas.',
    nl: 'Deze beurt of taak bestaat niet.',
  },
  'turn.forbidden': {
    en: 'Only the person who asked, or an admin, may stop this.',
    fr: 'Seule la personne qui l’a demandé, ou un administrateur, peut l’arrêter.',
    nl: 'Alleen wie het vroeg, of een beheerder, mag dit stoppen.',
  },
  'input.too_long': {
    en: 'This message is over 20,000 characters: send the text as a file.',
    fr: 'Ce message dépasse 20 000 caractères : envoyez le texte sous forme de fichier.',
    nl: 'Dit bericht telt meer dan 20.000 tekens: stuur de tekst als bestand.',
  },
  'run.no_answer': {
    en: 'I ran out of steps before I had an answer. Ask again, perhaps for less at once.',
    fr: 'J’ai épuisé mes étapes avant d’avoir une réponse. Redemandez, peut-être moins à la fois.',
    nl: 'Mijn stappen waren op voor ik een antwoord had. Vraag het opnieuw, misschien minder tegelijk.',
  },
  'run.unfit': {
    en: '{model} is too small to argue about a document. Connect a stronger model.',
    fr: '{model} est trop petit pour plaider sur un document. Branchez un modèle plus puissant.',
    nl: '{model} is te klein om over een document te pleiten. Koppel een sterker model.',
  },
  'run.no_document': {
    en: 'This agent needs a document.',
    fr: 'Cet agent a besoin d’un document.',
    nl: 'Deze agent heeft een document nodig.',
  },

  // What code adds to an answer.
  'undone.task': {
    en: 'Left undone by {agent}: {description}',
    fr: 'Non terminé par {agent} : {description}',
    nl: 'Niet afgewerkt door {agent}: {description}',
  },
  'undone.delegations': {
    en: 'Not started, as one message allows three delegations: {description}',
    fr: 'Non lancé, car un message permet trois délégations : {description}',
    nl: 'Niet gestart, want één bericht laat drie delegaties toe: {description}',
  },
  'undone.steps': {
    en: '{agent} had to stop using tools, so its work may be incomplete.',
    fr: '{agent} a dû cesser d’utiliser ses outils : son travail peut être incomplet.',
    nl: '{agent} moest stoppen met hulpmiddelen, dus het werk kan onvolledig zijn.',
  },
  'undone.cut': {
    en: '{agent} ran out of steps before the end of its answer. Ask it to go on.',
    fr: '{agent} a épuisé ses étapes avant la fin de sa réponse. Demandez-lui de poursuivre.',
    nl: 'De stappen van {agent} waren op voor het einde van het antwoord. Vraag om verder te gaan.',
  },
  'note.excerpt': {
    en: 'The documents are longer than the model’s context, so it read only the passages that best match the question.',
    fr: 'Les documents dépassent le contexte du modèle : il n’a lu que les passages les plus proches de la question.',
    nl: 'De documenten zijn langer dan de context van het model: het las alleen de passages die het best bij de vraag passen.',
  },
  'note.drafts': {
    en: 'Text in a box is the AI’s own wording, and not a quote.',
    fr: 'Le texte encadré est rédigé par l’IA : ce n’est pas une citation.',
    nl: 'Tekst in een kader is door de AI opgesteld, en is geen citaat.',
  },
  'draft.stamp': {
    en: 'Unvalidated draft, written by an AI (Nemo). No lawyer has checked it.',
    fr: 'Projet non validé, rédigé par une IA (Nemo). Aucun avocat ne l’a vérifié.',
    nl: 'Niet-gevalideerd ontwerp, geschreven door een AI (Nemo). Geen advocaat heeft het nagekeken.',
  },
  'draft.undelivered': {
    en: 'I could not send {name} ({cause}). It is still in your workspace.',
    fr: 'Je n’ai pas pu envoyer {name} ({cause}). Il reste dans votre espace de travail.',
    nl: 'Ik kon {name} niet versturen ({cause}). Het staat nog in uw werkruimte.',
  },
  'table.unvalidated': {
    en: 'This table is a quick, single reading, and cannot be validated or exported. To get one that can, start a review.',
    fr: 'Ce tableau résulte d’une seule lecture rapide, et ne peut être ni validé ni exporté. Pour un résultat qui puisse l’être, lancez une revue.',
    nl: 'Deze tabel komt uit één snelle lezing, en kan niet worden gevalideerd of geëxporteerd. Start een review voor een resultaat waarbij dat wel kan.',
  },

  'task.running': { en: 'Working', fr: 'En cours', nl: 'Bezig' },
  'task.queued': { en: 'Waiting its turn', fr: 'En attente', nl: 'Wacht op zijn beurt' },
  'task.waiting_approval': { en: 'Waiting for approval', fr: 'En attente d’un accord', nl: 'Wacht op goedkeuring' },
  'task.done': { en: 'Done', fr: 'Terminée', nl: 'Klaar' },
  'task.failed': { en: 'Failed', fr: 'Échec', nl: 'Mislukt' },
  'task.cancelled': { en: 'Stopped', fr: 'Arrêtée', nl: 'Gestopt' },
  'task.step': { en: 'Step {step}', fr: 'Étape {step}', nl: 'Stap {step}' },
  'task.for': { en: 'For {agent}', fr: 'Pour {agent}', nl: 'Voor {agent}' },
  'task.points': { en: 'Points made: {count}', fr: 'Arguments : {count}', nl: 'Argumenten: {count}' },
  'button.trace': { en: 'Trace', fr: 'Trace', nl: 'Trace' },
  'button.stop': { en: 'Stop', fr: 'Arrêter', nl: 'Stoppen' },
  'button.close': { en: 'Close', fr: 'Fermer', nl: 'Sluiten' },
  'button.download': { en: 'Download all', fr: 'Tout télécharger', nl: 'Alles downloaden' },

  'approval.title': {
    en: '{agent} asks for approval',
    fr: '{agent} demande un accord',
    nl: '{agent} vraagt goedkeuring',
  },
  'approval.memory_write': {
    en: 'To remember this about you',
    fr: 'Pour retenir ceci à votre sujet',
    nl: 'Om dit over u te onthouden',
  },
  'approval.workflow_start': { en: 'To start a review', fr: 'Pour lancer une revue', nl: 'Om een review te starten' },
  'approval.pending': {
    en: 'Only {name} can decide. It expires on {at}.',
    fr: 'Seul {name} peut décider. La demande expire le {at}.',
    nl: 'Alleen {name} kan beslissen. De vraag vervalt op {at}.',
  },
  'approval.allowed': { en: 'Allowed by {name}', fr: 'Autorisé par {name}', nl: 'Toegestaan door {name}' },
  'approval.denied': { en: 'Denied by {name}', fr: 'Refusé par {name}', nl: 'Geweigerd door {name}' },
  'approval.expired': {
    en: 'Expired: {name} did not decide',
    fr: 'Expiré : {name} n’a pas décidé',
    nl: 'Vervallen: {name} besliste niet',
  },
  'approval.cancelled': {
    en: 'Withdrawn before {name} decided',
    fr: 'Retiré avant la décision de {name}',
    nl: 'Ingetrokken voor {name} besliste',
  },
  'approval.forbidden': {
    en: 'Only {name} can allow or deny this.',
    fr: 'Seul {name} peut l’autoriser ou le refuser.',
    nl: 'Alleen {name} kan dit toestaan of weigeren.',
  },
  'approval.closed': {
    en: 'This request is no longer open.',
    fr: 'Cette demande n’est plus ouverte.',
    nl: 'Deze vraag staat niet meer open.',
  },
  'button.allow': { en: 'Allow', fr: 'Autoriser', nl: 'Toestaan' },
  'button.deny': { en: 'Deny', fr: 'Refuser', nl: 'Weigeren' },

  'arena.title': { en: 'Arena: {name}', fr: 'Arène : {name}', nl: 'Arena: {name}' },
  'arena.absent': {
    en: '[clause absent from the document]',
    fr: '[clause absente du document]',
    nl: '[clausule ontbreekt in het document]',
  },
  'arena.unseen': {
    en: '[clause not found in the part that was read]',
    fr: '[clause introuvable dans la partie lue]',
    nl: '[clausule niet gevonden in het gelezen deel]',
  },
  'arena.proposal': {
    en: 'proposal — final decision = the lawyer',
    fr: "proposition — décision finale = l'avocat",
    nl: 'voorstel — eindbeslissing = de advocaat',
  },
  'arena.no_points': {
    en: 'No point was made that the document supports.',
    fr: 'Aucun argument étayé par le document n’a été avancé.',
    nl: 'Er is geen argument aangevoerd dat het document staaft.',
  },
  'arena.defence': { en: 'Defence', fr: 'Défense', nl: 'Verdediging' },
  'arena.attack': { en: 'Attack', fr: 'Attaque', nl: 'Aanval' },
  'arena.favours_defence': { en: 'The defence prevails', fr: 'La défense l’emporte', nl: 'De verdediging haalt het' },
  'arena.favours_attack': { en: 'The attack prevails', fr: 'L’attaque l’emporte', nl: 'De aanval haalt het' },
  'arena.favours_open': { en: 'Open', fr: 'Question ouverte', nl: 'Open vraag' },
  'arena.done': {
    en: 'The Arena has ended. Its result is a proposal: the lawyer decides.',
    fr: 'L’Arène est terminée. Son résultat est une proposition : la décision revient à l’avocat.',
    nl: 'De Arena is afgelopen. Het resultaat is een voorstel: de advocaat beslist.',
  },
  'arena.undone': {
    en: 'The Arena did not come to an end. It needs its three agents enabled, and each of them to finish.',
    fr: 'L’Arène n’a pas abouti. Ses trois agents doivent être activés, et chacun doit terminer.',
    nl: 'De Arena is niet afgerond. De drie agenten moeten ingeschakeld zijn, en elk moet afwerken.',
  },
  'button.arena': { en: 'Argue both sides', fr: 'Plaider le pour et le contre', nl: 'Beide kanten bepleiten' },

  'trace.instruction': { en: 'Instruction', fr: 'Consigne', nl: 'Opdracht' },
  'trace.cost': {
    en: '{model} · {input} tokens in, {output} out · {time}',
    fr: '{model} · {input} jetons lus, {output} écrits · {time}',
    nl: '{model} · {input} tokens in, {output} uit · {time}',
  },
  'trace.raw': {
    en: 'Instructions, arguments and results are shown as they were written, without the source check. Secrets are hidden.',
    fr: 'Consignes, arguments et résultats sont montrés tels quels, sans contrôle des sources. Les secrets sont masqués.',
    nl: 'Opdrachten, argumenten en resultaten staan er zoals ze geschreven zijn, zonder broncontrole. Geheimen zijn verborgen.',
  },
  'trace.ok': { en: 'Result', fr: 'Résultat', nl: 'Resultaat' },
  'trace.refused': { en: 'Refused', fr: 'Refusé', nl: 'Geweigerd' },
  'trace.failed': { en: 'Failed', fr: 'Échec', nl: 'Mislukt' },
  'trace.unknown': { en: 'Outcome unknown', fr: 'Issue inconnue', nl: 'Afloop onbekend' },
  'trace.pending': { en: 'No result', fr: 'Pas de résultat', nl: 'Geen resultaat' },
} as const;
