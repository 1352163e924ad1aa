# Model-written and model-labelled.
rule: DPA-08
headings: ["Sort des données", "Restitution et suppression des données", "Fin du contrat", "Destruction des données", "Réversibilité", "Conséquences de la résiliation", "Conservation et effacement", "Fin du traitement", "Teruggave of vernietiging", "Verwijdering van persoonsgegevens", "Einde van de overeenkomst", "Duur en beëindiging", "Bewaartermijnen en teruggave", "Gevolgen van beëindiging", "Wissen en terugbezorgen", "Exit", "Deletion or return of personal data", "Return and destruction", "Effect of termination", "Data retention and deletion"]
groups:
  - meets: [1, 2]
    fr:
      - "Selon le choix du responsable du traitement, le sous-traitant supprime toutes les données à caractère personnel ou les lui renvoie au terme de la prestation, et détruit les copies existantes."
      - "À l'expiration du Contrat, le Prestataire restitue ou détruit les Données, à l'option du Client."
      - "(h) en fin de mission, effacer ou remettre les fichiers suivant les instructions du Responsable ;"
      - "Quand votre abonnement prend fin, vous décidez si nous vous rendons vos données ou si nous les effaçons."
      - "Dans les trente jours de la résiliation, Calvane procède, selon ce que demande le Client, à la restitution ou à la destruction des données, sauf obligation légale de conservation."
      - "À l'issue du marché, les données sont, à la discrétion de l'Acheteur, détruites, retournées ou transmises au nouveau titulaire."
      - "À la cessation des services, pour quelque cause que ce soit, le Fournisseur devra, au gré du Client, lui retourner ou supprimer l'ensemble des Données Personnelles."
      - "Au terme de l'accord, les données sont effacées, à moins que le Client n'en demande la restitution."
    nl:
      - "Na afloop van de verwerkingsdiensten zal Verwerker, naargelang de keuze van Verwerkingsverantwoordelijke, alle persoonsgegevens wissen of terugbezorgen en bestaande kopieën verwijderen, tenzij opslag wettelijk verplicht is."
      - "Bij beëindiging van de Overeenkomst worden de gegevens ter keuze van Opdrachtgever vernietigd of geretourneerd."
      - "Stop je met onze dienst, dan kies jij of we je gegevens teruggeven of verwijderen."
      - "h) bij het einde van de opdracht de bestanden volgens de instructie van de Klant over te dragen dan wel te vernietigen;"
      - "Binnen dertig dagen na opzegging zal Hazelaar de data, al naar de Afnemer verkiest, teruggeven of definitief wissen."
      - "Eindigt het contract, dan bepaalt het Bestuur of de Dienstverlener de gegevens terugbezorgt of vernietigt."
      - "Leverancier verwijdert de gegevens na de einddatum, tenzij de Klant om teruggave verzoekt."
      - "Op eerste verzoek en naar goeddunken van Verantwoordelijke volgt na ontbinding teruglevering of vernietiging van alle persoonsgegevens."
    en:
      - "At the choice of the Controller, the Processor shall delete or return all Personal Data after the end of the provision of services and delete existing copies."
      - "Upon termination or expiry, Vendor will, at Customer's election, return or securely destroy Customer Data."
      - "When you close your account, you decide whether we hand your data back or erase it."
      - "(h) at the written direction of the Client, delete or return the data on termination unless required by law to store it;"
  - meets: [1]
    fr:
      - "Au terme de la prestation de services, le sous-traitant s'engage à détruire toutes les données à caractère personnel."
      - "Les Données sont restituées au Client dans un format standard à la fin du Contrat."
      - "Nous supprimons définitivement vos données 90 jours après la clôture du compte."
      - "À la résiliation, Calvane retourne ou efface les fichiers et n'en conserve aucune copie."
      - "– renvoyer toutes les données au responsable de traitement à l'issue de la mission ;"
      - "Une fois les relations contractuelles terminées, les données sont purgées des serveurs et des sauvegardes."
    nl:
      - "Na het einde van de overeenkomst vernietigt Verwerker alle persoonsgegevens die hij onder zich heeft."
      - "Bij beëindiging geeft Opdrachtnemer de gegevens in een gangbaar formaat terug."
      - "Zestig dagen na je opzegging wissen we alles uit je account."
      - "Hazelaar zal de bestanden na afloop retourneren of verwijderen en houdt geen kopieën achter."
      - "Zodra de opdracht is voltooid, worden de gegevens en back-ups onomkeerbaar gewist."
      - "• alle dragers met persoonsgegevens bij het verstrijken van het contract aan de Klant te bezorgen;"
    en:
      - "Processor shall within ten business days of the cessation of the Services delete all copies of Company Personal Data."
      - "We erase your data 30 days after your subscription ends."
      - "On expiry, Supplier shall return all Personal Data in a machine-readable format."
      - "Following termination the data will be returned or destroyed."
  - meets: [2]
    fr:
      - "Le choix entre restitution et destruction appartient au Client."
      - "Le Responsable indique par écrit s'il opte pour le renvoi ou pour l'effacement."
      - "Au choix du responsable de traitement :"
    nl:
      - "De keuze tussen teruggave en vernietiging ligt bij Opdrachtgever."
      - "De Klant laat tijdig weten of hij de gegevens terug wil of gewist wil zien."
    en:
      - "Customer may choose between return and deletion."
  - meets: [1]
    fails: [2]
    fr:
      - "À la fin du Contrat, le Prestataire supprime ou restitue les données, à son propre choix."
      - "Calvane décide seule, lors de la résiliation, si les fichiers sont rendus ou détruits."
      - "Les données sont effacées au terme de l'abonnement, sans que le Client puisse en exiger la restitution."
      - "À l'échéance, les Données sont détruites ou retournées à la discrétion du Sous-traitant."
      - "Après la clôture, nous supprimons tout et aucune récupération ne peut être demandée."
    nl:
      - "Na afloop worden de gegevens naar keuze van Verwerker gewist of teruggegeven."
      - "Hazelaar beslist bij beëindiging zelf of zij de bestanden retourneert dan wel vernietigt."
      - "De gegevens worden na opzegging verwijderd; de Klant kan geen teruggave vragen."
      - "Aan het einde van het contract kiezen wij of we je data wissen of terugsturen."
      - "Leverancier vernietigt de data op de einddatum, en teruglevering is uitgesloten."
    en:
      - "On termination Vendor will, at its own option, delete or return the data."
      - "Data is erased at the end of the term and Customer has no right to its return."
      - "Supplier alone decides whether files are handed back or destroyed on expiry."
  - fails: [1]
    fr:
      - "Le Prestataire peut conserver les données sans limitation de durée après la fin du Contrat."
      - "Après résiliation, Calvane garde une copie des fichiers pour ses propres besoins commerciaux."
      - "Les données personnelles restent acquises au Fournisseur à l'échéance."
    nl:
      - "Verwerker mag de persoonsgegevens na beëindiging onbeperkt bewaren."
      - "Ook na je opzegging houden we de gegevens om ze voor eigen analyses te gebruiken."
      - "Bij het einde van de overeenkomst worden de bestanden eigendom van Hazelaar."
    en:
      - "Vendor may retain Personal Data indefinitely after termination."
      - "We keep a copy of your records for our own purposes after you leave."
  - fails: [1, 2]
    fr:
      - "Le Sous-traitant n'est tenu ni de restituer ni de supprimer les données au terme des services."
      - "Le Client ne peut exiger, en fin de contrat, ni le renvoi ni l'effacement de ses fichiers."
    nl:
      - "Opdrachtnemer is na afloop niet verplicht gegevens terug te geven of te wissen."
      - "De Klant heeft bij beëindiging geen aanspraak op teruggave of vernietiging."
    en:
      - "Supplier has no obligation to delete or return any data when the Agreement ends."
  - mentions: true
    fr:
      - "Une attestation de destruction est remise sur demande."
      - "Les frais de réversibilité sont à la charge du Client."
      - "Les données conservées en vertu d'une obligation légale restent protégées par le présent Accord."
      - "Le sort des données sera discuté le moment venu."
      - "Il vous appartient d'exporter vos fichiers régulièrement."
      - "Les sauvegardes sont écrasées selon un cycle de 35 jours."
      - "Le Responsable fixe les durées de conservation."
      - "Le format d'export est le CSV."
      - "Le Prestataire ne garde pas les données plus longtemps que nécessaire."
    nl:
      - "Verwerker bevestigt de vernietiging desgevraagd schriftelijk."
      - "De kosten van de overdracht draagt Opdrachtgever."
      - "Partijen overleggen te zijner tijd over wat er met de gegevens gebeurt."
      - "Wettelijke bewaarplichten blijven onverlet."
      - "Tijdens de looptijd kun je zelf een export maken."
      - "Back-ups worden vier weken bewaard."
      - "De Klant stelt de bewaartermijnen in."
      - "Gegevens worden niet langer bijgehouden dan nodig."
    en:
      - "A certificate of deletion is available on request."
      - "Migration services are charged at standard rates."
      - "Data kept under a legal hold stays subject to this DPA."
      - "You can export your data at any time during the term."
      - "Retention periods are set by Customer."
  - unrelated: true
    fr:
      - "Le Sous-traitant aide à répondre aux demandes d'effacement des personnes concernées."
      - "Les mesures protègent contre la destruction accidentelle ou illicite."
      - "Le matériel prêté est restitué à la fin du Contrat."
      - "L'audit est mené par un cabinet au choix du Client."
      - "La résiliation ne donne lieu à aucune restitution des sommes versées."
      - "La confidentialité survit au terme de l'Accord."
      - "Merci de retourner un exemplaire signé."
      - "La clause nulle est réputée supprimée."
      - "Le traitement comprend la collecte, la modification et l'effacement."
    nl:
      - "Betrokkenen kunnen om verwijdering van hun gegevens vragen."
      - "Een inbreuk kan leiden tot vernietiging of verlies van gegevens."
      - "Toegangsbadges worden bij vertrek teruggegeven."
      - "Partijen doen afstand van het recht om vernietiging van de overeenkomst te vorderen."
      - "De controle gebeurt door een deskundige naar keuze van Opdrachtgever."
      - "Na beëindiging blijven openstaande facturen verschuldigd."
      - "Gelieve één ondertekend exemplaar terug te bezorgen."
      - "Deze overeenkomst eindigt samen met het hoofdcontract."
    en:
      - "Vendor will help Customer honour erasure requests from individuals."
      - "Prepaid fees are not returned on termination."
      - "Delete whichever option does not apply."
      - "Customer may, at its option, suspend or terminate the Order."
      - "Safeguards protect against accidental destruction of data."
