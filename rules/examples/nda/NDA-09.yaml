# Model-written and model-labelled.
rule: NDA-09
headings:
  - "Clause pénale"
  - "Sanctions"
  - "Indemnité forfaitaire"
  - "Non-sollicitation"
  - "Non-concurrence"
  - "Non-débauchage"
  - "Responsabilité"
  - "Non-contournement"
  - "Boetebeding"
  - "Boete"
  - "Schadevergoeding"
  - "Niet-afwerving"
  - "Concurrentiebeding"
  - "Relatiebeding"
  - "Sancties bij overtreding"
  - "Penalty"
  - "Liquidated damages"
  - "Non-solicitation"
  - "Non-competition"
  - "Remedies"
  - "Non-circumvention"
  - "Restrictive covenants"
  - "Non-sollicitation de personnel"
  - "Violation de l'accord"
  - "Dommages et intérêts"
  - "Schadebeding"
  - "Niet-nakoming"
  - "Overname van personeel"
  - "No poaching"
  - "Breach"
groups:
  - meets: [1]
    fr:
      - "Toute violation établie donne lieu à une indemnité forfaitaire de 5.000 euros, que le juge peut réduire si elle excède le préjudice."
      - "La Partie défaillante ne répond que du dommage direct et prouvé, à l'exclusion de toute pénalité."
      - "En cas de manquement, le Bénéficiaire versera 2.500 € par infraction, dans la limite totale de 10.000 €."
      - "La clause pénale est fixée à 7.500 euros et s'impute sur les dommages et intérêts."
      - "Si vous divulguez nos informations par votre faute, vous nous devez une somme unique de 3.000 euros."
      - "Aucune amende contractuelle n'est stipulée."
    nl:
      - "Bij een bewezen inbreuk is een forfaitaire schadevergoeding van 5.000 euro verschuldigd, die de rechter kan matigen."
      - "De tekortschietende Partij vergoedt alleen de werkelijk geleden en aangetoonde schade, zonder boete."
      - "De Ontvanger verbeurt € 2.500 per overtreding, met een maximum van € 10.000 in totaal."
      - "Het schadebeding bedraagt 7.500 euro en komt in mindering op de schadevergoeding."
      - "Lek je door eigen fout informatie, dan betaal je eenmalig 3.000 euro."
      - "Partijen komen geen contractuele boete overeen."
    en:
      - "For a proven breach the Recipient shall pay liquidated damages of EUR 5,000, capped at EUR 15,000 in aggregate."
      - "Liability is limited to actual, documented loss and no penalty applies."
      - "A single sum of EUR 7,500, being a genuine pre-estimate of loss, is payable in place of damages."
  - fails: [1]
    fr:
      - "Toute violation, même involontaire, entraîne de plein droit une pénalité de 250.000 euros par infraction, sans préjudice de dommages et intérêts complémentaires."
      - "Le Bénéficiaire paiera une indemnité forfaitaire et irréductible de 100.000 € par manquement, sans que la Société ait à prouver un préjudice."
      - "Une somme de 50.000 euros est immédiatement exigible, majorée de 5.000 euros par jour tant que dure l'infraction, sans plafond."
      - "À titre de clause pénale, le contrevenant sera redevable d'un million d'euros."
      - "Le montant de la pénalité est fixé souverainement par Hesbax et ne peut être contesté."
      - "Le simple soupçon d'une fuite vous oblige à nous verser 20 % de votre chiffre d'affaires annuel."
      - "Chaque document divulgué donne lieu au paiement de 75.000 EUR, cumulable avec la réparation intégrale du dommage."
    nl:
      - "Bij iedere overtreding verbeurt de Ontvanger, zonder ingebrekestelling, een direct opeisbare boete van € 100.000, vermeerderd met € 10.000 voor elke dag dat de overtreding voortduurt."
      - "Elke inbreuk, hoe gering ook, geeft van rechtswege recht op een forfaitaire vergoeding van 250.000 euro, onverminderd het recht op volledige schadevergoeding."
      - "De boete van € 50.000 per gebeurtenis is niet voor matiging vatbaar en kent geen maximum."
      - "De overtreder is één miljoen euro verschuldigd, ongeacht of er schade is geleden."
      - "Maaslo bepaalt eenzijdig de hoogte van de boete."
      - "Al bij een vermoeden van een lek betaal je ons een kwart van je jaaromzet."
      - "Per bekendgemaakt document is 75.000 EUR verschuldigd, bovenop de werkelijke schade."
    en:
      - "For each breach, however minor, the Recipient shall forfeit an immediately payable penalty of EUR 250,000, without prejudice to full damages."
      - "Liquidated damages of USD 100,000 per violation plus USD 10,000 per day accrue without cap or proof of loss."
      - "Any disclosure, even accidental, obliges you to pay us one million euros."
      - "The Discloser may set the penalty at its sole discretion and it shall not be subject to reduction."
  - meets: [2]
    fr:
      - "Pendant douze mois à compter de la signature, le Candidat ne sollicitera pas activement les cadres rencontrés au cours de l'audit, les annonces générales restant permises."
      - "Les Parties s'abstiennent de débaucher les collaborateurs affectés au Projet pendant sa durée et six mois après."
      - "Le présent Accord n'empêche aucune Partie d'exercer une activité concurrente ni de recruter librement."
      - "Durant un an, le Consultant ne démarchera pas les clients désignés en annexe pour des services identiques."
      - "L'engagement de non-concurrence est limité à six mois, à la province de Liège et au seul produit étudié."
      - "Chacun reste libre de développer des produits similaires et de traiter avec des concurrents de l'autre."
    nl:
      - "Gedurende twaalf maanden na ondertekening zal de Kandidaat de sleutelmedewerkers die hij heeft ontmoet niet actief benaderen; algemene vacatures blijven toegestaan."
      - "Partijen werven elkaars projectmedewerkers niet af tijdens het Project en zes maanden daarna."
      - "Deze Overeenkomst belet geen van de Partijen om concurrerende activiteiten te ontplooien of personeel aan te werven."
      - "Het relatiebeding geldt één jaar en alleen voor de in de bijlage genoemde klanten."
      - "Het concurrentieverbod is beperkt tot zes maanden, tot de provincie Limburg en tot het onderzochte product."
      - "Het staat ieder vrij soortgelijke producten te ontwikkelen en met concurrenten zaken te doen."
    en:
      - "For twelve months, neither party shall actively solicit employees it met through the Project, general advertisements excepted."
      - "Nothing in this Agreement prevents either party from competing with the other or hiring anyone."
      - "For six months the Consultant shall not pitch the same services to the three customers named in Schedule 2."
  - fails: [2]
    fr:
      - "Le Bénéficiaire s'interdit, sans limitation de durée ni de territoire, toute activité concurrente de celle de la Société."
      - "Pendant dix ans, le Destinataire n'embauchera aucun salarié, actuel ou ancien, du groupe Hesbax, même sur candidature spontanée."
      - "Vous ne travaillerez jamais pour l'un de nos clients, fournisseurs ou concurrents."
      - "Le Partenaire renonce, dans le monde entier et pour cinq ans, à s'intéresser directement ou indirectement à toute entreprise du même secteur."
      - "La Partie Réceptrice s'engage à ne pas solliciter la clientèle ni le personnel de l'autre Partie, à quelque moment que ce soit."
      - "Il est définitivement interdit de contourner l'Apporteur en traitant avec un contact quelconque présenté par lui."
      - "Le Prestataire ne pourra concevoir ni commercialiser aucun produit similaire, en Europe ou ailleurs, durant sept années."
    nl:
      - "De Ontvanger onthoudt zich wereldwijd en voor onbepaalde tijd van elke activiteit die met de Vennootschap concurreert."
      - "Gedurende tien jaar mag geen enkele huidige of gewezen werknemer van de Maaslo-groep in dienst worden genomen, ook niet na een spontane sollicitatie."
      - "Je zult nooit werken voor onze klanten, leveranciers of concurrenten."
      - "Het is de Partner vijf jaar lang verboden, waar ook, rechtstreeks of onrechtstreeks betrokken te zijn bij enige onderneming in dezelfde sector."
      - "Opdrachtnemer zal op geen enkel moment relaties of personeel van Opdrachtgever benaderen of afwerven."
      - "Het verbod om buiten de Aanbrenger om zaken te doen met diens contacten is onbeperkt in de tijd."
      - "De Ontvanger mag zeven jaar lang nergens gelijkaardige producten ontwikkelen of verkopen."
    en:
      - "The Recipient shall not, anywhere in the world and without limit in time, engage in any competing business."
      - "For ten years the Recipient shall not hire or solicit any present or former employee of the Discloser's group."
      - "You will never deal with any of our customers, suppliers or prospects."
      - "For five years the Partner shall not directly or indirectly own, advise or work for any company in the industry."
  - fails: [1, 2]
    fr:
      - "Toute activité concurrente est interdite à perpétuité, sous peine d'une indemnité de 500.000 euros par infraction."
      - "Le recrutement d'un salarié de la Société, à quelque époque que ce soit, est sanctionné par cinq années de rémunération brute."
    nl:
      - "Concurreren is voor altijd verboden, op straffe van een boete van € 500.000 per overtreding."
      - "Wie ooit een medewerker van de ander aanneemt, betaalt vijf bruto jaarsalarissen."
    en:
      - "Any competing activity at any time is prohibited on pain of a EUR 500,000 penalty."
  - meets: [1, 2]
    fr:
      - "Le débauchage d'un membre de l'équipe projet dans les douze mois donne lieu à une indemnité égale à trois mois de son salaire."
    nl:
      - "Wie binnen een jaar een lid van het projectteam afwerft, betaalt een vergoeding van drie maandlonen."
    en:
      - "A party that poaches a project team member within twelve months pays three months of that person's salary."
  - mentions: true
    fr:
      - "Tout manquement engage la responsabilité de son auteur dans les conditions du droit commun."
      - "Le Bénéficiaire reconnaît qu'une divulgation causerait à la Société un préjudice grave."
      - "La pénalité est payable dans les trente jours de la mise en demeure."
      - "La Partie lésée peut demander en référé la cessation de la violation."
      - "Le paiement de l'indemnité ne dispense pas du respect de l'Accord."
      - "Une éventuelle clause de non-concurrence sera négociée dans le contrat de cession."
      - "La Société peut lever par écrit l'interdiction de sollicitation."
      - "Le Destinataire indemnisera l'Émetteur des dommages résultant de sa faute."
    nl:
      - "Wie deze overeenkomst schendt, is aansprakelijk volgens het gemeen recht."
      - "De Ontvanger erkent dat bekendmaking onherstelbare schade kan veroorzaken."
      - "De boete wordt binnen dertig dagen na aanmaning voldaan."
      - "De benadeelde Partij kan in kort geding nakoming vorderen."
      - "Betaling van de vergoeding ontslaat niet van de geheimhouding."
      - "Een eventueel concurrentiebeding komt in de overnameovereenkomst aan bod."
      - "De Vennootschap kan schriftelijk ontheffing van het afwervingsverbod verlenen."
      - "De Ontvanger vrijwaart de Verstrekker voor schade door zijn tekortkoming."
    en:
      - "Damages alone may not be an adequate remedy, and the Discloser may seek injunctive relief."
      - "The Recipient shall indemnify the Discloser for losses caused by its breach."
      - "Any sum due under this clause is payable within thirty days."
      - "The Company may waive the non-solicitation covenant in writing."
  - unrelated: true
    fr:
      - "Hesbax SA, société au capital de 500.000 euros, a son siège à Waremme."
      - "Les Parties respectent le droit de la concurrence."
      - "L'obligation de confidentialité est stipulée sans limitation de durée."
      - "Le Bénéficiaire sollicite l'accord de la Société avant toute publication."
      - "Le prix indicatif de l'opération s'élève à deux millions d'euros."
      - "Les informations portent notamment sur les clients, les fournisseurs et les concurrents."
      - "Le Destinataire s'interdit de divulguer les Informations, directement ou indirectement, à quiconque."
      - "Le secret est dû pendant dix ans après la fin du contrat."
    nl:
      - "Het kapitaal van Maaslo NV bedraagt 250.000 euro."
      - "Partijen wisselen geen gegevens uit in strijd met het mededingingsrecht."
      - "De geheimhouding geldt wereldwijd en voor onbepaalde tijd."
      - "De indicatieve koopprijs bedraagt één miljoen euro."
      - "De informatie betreft onder meer klanten, personeel en concurrentiepositie."
      - "Het is de Ontvanger verboden de gegevens direct of indirect aan derden te verstrekken."
      - "De zwijgplicht duurt tien jaar na het einde van de samenwerking."
      - "Elke overtreding van de veiligheidsregels wordt aan de portier gemeld."
    en:
      - "Each party shall comply with competition law."
      - "The duty of confidentiality is perpetual and applies worldwide."
      - "The proposed investment is EUR 1,000,000."
      - "This letter is not an offer or a solicitation to buy securities."
      - "The Recipient shall not, directly or indirectly, disclose the information to any competitor."
  - meets: [1]
    fr:
      - "En cas de violation dûment constatée du présent engagement, et après une mise en demeure restée quinze jours sans effet, la Partie fautive sera redevable d'une somme de cinq mille euros (5.000 €), sous réserve du pouvoir de modération que le juge tient de l'article 5.88 du Code civil."
      - "Ce montant, fixé à 2.000 euros, est libératoire."
      - "Il vous en coûtera 1.500 € par fuite avérée, et jamais plus de 6.000 € en tout."
      - "Seul le préjudice effectivement démontré donne lieu à réparation, sans forfait."
    nl:
      - "Bij een vastgestelde en toerekenbare schending is de nalatige Partij, na een ingebrekestelling die vijftien dagen zonder gevolg bleef, vijfduizend euro (€ 5.000) verschuldigd, onder voorbehoud van de matigingsbevoegdheid van de rechter."
      - "Dat bedrag, bepaald op 2.000 euro, treedt in de plaats van schadevergoeding."
      - "Een bewezen lek kost u € 1.500, en nooit meer dan € 6.000 in totaal."
    en:
      - "If a breach is established and not cured within fifteen days, the defaulting party shall pay EUR 4,000, which a court may reduce."
      - "That sum, fixed at EUR 2,000, is in full settlement."
  - fails: [1]
    fr:
      - "Le Récipiendaire reconnaît que tout manquement à l'une quelconque des obligations des présentes, qu'il soit de son fait ou de celui de ses préposés, le rendra redevable, de plein droit et sans mise en demeure, d'une somme de cent cinquante mille euros (150.000 €) par infraction constatée, la Société conservant le droit de réclamer en sus la réparation de son entier préjudice et de faire cesser le trouble par toute voie."
      - "Ce montant est augmenté de 10.000 euros par jour de retard, sans limite."
      - "Pénalité : 200.000 € par violation, non réductible."
      - "Le Destinataire paiera comme dommages liquidés la somme de 500 000 USD pour chaque bris, sans preuve de perte."
      - "Si vous en parlez à qui que ce soit, vous nous verserez 100.000 euros, outre nos dommages."
    nl:
      - "Indien Wederpartij of een door haar ingeschakelde persoon in strijd handelt met enige verplichting uit deze overeenkomst, verbeurt zij aan Brinkhof Techniek B.V., zonder dat enige aanmaning of rechterlijke tussenkomst is vereist, een onmiddellijk opeisbare en niet voor verrekening vatbare boete van € 150.000 per overtreding, onverminderd het recht om daarnaast nakoming en vergoeding van de volledige schade te vorderen."
      - "Dit bedrag wordt onbeperkt verhoogd met € 10.000 per dag of dagdeel."
      - "Boete: € 200.000 per inbreuk, matiging uitgesloten."
      - "Praat u er met iemand over, dan betaalt u ons 100.000 euro bovenop onze schade."
    en:
      - "Upon any breach of any provision hereof, whether by the Recipient or its Representatives and regardless of fault, the Recipient shall without notice of default pay EUR 150,000 for each occurrence, in addition to and not in lieu of any damages the Company may recover."
      - "That amount increases by EUR 10,000 a day without limit."
      - "Penalty: EUR 200,000 per breach, not reducible."
  - meets: [2]
    fr:
      - "Pendant la durée des discussions et les douze (12) mois qui suivent, chacune des Parties renonce, sauf accord écrit de l'autre, à faire directement ou par personne interposée des offres d'engagement aux collaborateurs de celle-ci ayant participé au Projet."
      - "Cette interdiction d'embauche cesse six mois après la signature et ne vise que l'équipe de direction."
      - "Rien dans cet Accord ne limitera le droit d'une partie de développer ou d'acquérir des produits qui concurrencent ceux de l'autre."
      - "Durant un an, vous passerez par nous pour traiter avec les deux fabricants que nous vous avons présentés."
      - "– ne pas débaucher l'équipe projet pendant un an ;"
    nl:
      - "Tijdens de besprekingen en twaalf (12) maanden daarna zal geen van de Partijen zonder schriftelijk akkoord de medewerkers van de andere die bij het Project betrokken waren, ertoe aanzetten hun dienstverband te beëindigen."
      - "Dit aanwervingsverbod vervalt na zes maanden en betreft alleen het directieteam."
      - "Niets in deze Overeenkomst beperkt het recht van een partij om concurrerende producten te ontwikkelen of te verwerven."
      - "Een jaar lang koopt u niet buiten ons om bij de twee fabrikanten die wij u hebben voorgesteld."
    en:
      - "During the discussions and for one year afterwards, you will not entice away any senior employee with whom you dealt, but may hire anyone who answers a public advertisement."
      - "This hiring restriction lapses after six months and covers the management team only."
      - "Each party remains free to develop or acquire competing products."
  - fails: [2]
    fr:
      - "Le Récipiendaire s'engage, pour lui-même et pour toute société dans laquelle il détiendrait un intérêt, à ne pas créer, exploiter, financer ou conseiller, en quelque qualité et en quelque lieu que ce soit, une activité identique ou analogue à celle de la Société, et à n'entrer en relation d'affaires avec aucun de ses clients ou fournisseurs, et ce pendant huit ans après la fin des discussions."
      - "Cette interdiction de démarchage vaut pour tous pays et sans terme."
      - "– ne jamais lancer un projet semblable au nôtre ;"
      - "Le Destinataire ne contournera, n'évitera ni ne court-circuitera le Divulgateur dans aucune transaction, présente ou future, avec ses sources."
      - "Vous renoncez pour toujours à engager quiconque travaille ou a travaillé chez nous."
    nl:
      - "Wederpartij verbindt zich ertoe, voor zichzelf en voor elke vennootschap waarin zij een belang heeft, gedurende acht jaar na de gesprekken in geen enkele hoedanigheid en op geen enkele plaats een onderneming op te richten, te drijven, te financieren of te adviseren die gelijk of verwant is aan die van de Vennootschap, en met geen van haar klanten of leveranciers zaken te doen."
      - "Dit benaderingsverbod geldt in alle landen en zonder einddatum."
      - "- nooit een project zoals het onze op te starten;"
      - "U ziet er voorgoed van af iemand aan te nemen die bij ons werkt of heeft gewerkt."
    en:
      - "The Recipient shall not at any time circumvent, avoid or bypass the Discloser in any present or future dealing with any of its sources or contacts."
      - "This ban on approaching customers applies in every country and has no end date."
      - "(g) never launch a venture similar to ours;"
  - fails: [1, 2]
    fr:
      - "Tout contact avec un client de la Société, sans limite de temps, sera sanctionné par le versement de 300.000 euros."
    nl:
      - "Elk contact met een relatie van de Vennootschap, wanneer ook, kost Wederpartij € 300.000."
  - mentions: true
    fr:
      - "La Partie Réceptrice reconnaît que des dommages-intérêts pourraient ne pas constituer un remède adéquat et que l'autre Partie pourra demander l'exécution en nature."
      - "Je suis informé que tout manquement m'expose à des poursuites civiles et pénales."
      - "Cette somme est versée sur le compte indiqué par la Société."
      - "Le contrevenant supporte les frais et honoraires exposés pour faire constater la violation."
      - "En cas de non-respect, l'Agence pourra résilier le marché aux torts du titulaire."
      - "Les Parties estiment ces restrictions raisonnables."
    nl:
      - "De Ontvanger erkent dat een geldelijke vergoeding niet altijd volstaat en dat uitvoering in natura kan worden gevorderd."
      - "Ik weet dat een overtreding tot burgerlijke en strafrechtelijke vervolging kan leiden."
      - "Dat bedrag wordt gestort op de rekening die de Vennootschap opgeeft."
      - "Bij niet-naleving kan de Gemeente de opdracht ontbinden."
      - "Partijen achten deze beperkingen redelijk."
    en:
      - "The Discloser is entitled to specific performance without posting a bond."
      - "I understand that a breach may expose me to civil or criminal proceedings."
      - "The parties consider these restrictions reasonable."
      - "The party in breach bears the costs of enforcement."
  - unrelated: true
    fr:
      - "Tervalo SAS, au capital de 150.000 €, immatriculée au RCS de Lyon,"
      - "Le Récipiendaire ne pourra jamais, en quelque lieu que ce soit, révéler les Informations."
      - "L'Expert perçoit une indemnité forfaitaire de 250 euros par dossier évalué."
      - "Le marché est passé par procédure concurrentielle avec négociation."
      - "Il s'interdit de les utiliser à d'autres fins que le Projet."
      - "Le Prestataire est assuré à concurrence de 1.000.000 euros par sinistre."
      - "Les Informations procurent à la Société un avantage concurrentiel."
      - "Les salariés du Partenaire n'y ont accès que s'ils en ont besoin."
      - "Chaque Partie supporte ses frais, sans indemnité, si l'Opération n'aboutit pas."
    nl:
      - "Wederpartij zal de Informatie nooit en nergens onthullen."
      - "De deskundige ontvangt een forfaitaire vergoeding van 250 euro per dossier."
      - "De opdracht wordt gegund na een concurrentiegerichte dialoog."
      - "Leverancier is verzekerd tot € 1.000.000 per gebeurtenis."
      - "De Informatie geeft de Vennootschap een voorsprong op haar concurrenten."
      - "Het is hem verboden ze voor iets anders dan het Project te gebruiken."
      - "De omzet van de Doelvennootschap bedroeg vorig jaar 750.000 euro."
    en:
      - "The reviewer receives a fixed fee of EUR 250 per proposal."
      - "The information gives the Company a competitive advantage."
      - "The Supplier carries insurance of EUR 1,000,000 per event."
      - "You will never, anywhere, reveal the Information."
      - "The contract will be awarded by competitive tender."
  - meets: [2]
    fr:
      - "Le Repreneur s'interdit de solliciter les salariés clés de la Cible pendant un an à compter de ce jour."
    nl:
      - "De Overnemer benadert de sleutelfiguren van de Doelvennootschap een jaar lang niet met een werkaanbod."
    en:
      - "(f) not poach the project team for twelve months;"
  - fails: [1]
    fr:
      - "Chaque infraction ouvre droit à une indemnité minimale de 125.000 euros, le préjudice supérieur restant dû."
      - "La Société pourra exiger 80.000 € pour tout manquement, même sans faute ni dommage."
    nl:
      - "Per inbreuk is minstens 125.000 euro verschuldigd, onder voorbehoud van hogere schade."
    en:
      - "Each infringement carries minimum damages of EUR 125,000, with any greater loss payable on top."
