# Model-written and model-labelled.
rule: NDA-04
headings:
  - "Personnes autorisées"
  - "Divulgation autorisée"
  - "Accès aux informations"
  - "Communication au personnel et aux conseils"
  - "Représentants"
  - "Obligations de la Partie Réceptrice"
  - "Besoin d'en connaître"
  - "Toegestane bekendmaking"
  - "Toegang tot de informatie"
  - "Werknemers en adviseurs"
  - "Vertegenwoordigers"
  - "Verstrekking aan derden"
  - "Geheimhoudingsplicht"
  - "Personeel en hulppersonen"
  - "Permitted disclosure"
  - "Representatives"
  - "Need to know"
  - "Authorised recipients"
  - "Disclosure to employees"
  - "Confidentiality obligations"
  - "Destinataires autorisés"
  - "Personnel et sous-traitants"
  - "Non-divulgation"
  - "Porte-fort"
  - "Toegelaten ontvangers"
  - "Medewerkers en derden"
  - "Kring van ingewijden"
  - "Permitted recipients"
  - "Employees and subcontractors"
groups:
  - meets: [1, 2]
    fr:
      - "La Partie Réceptrice ne communiquera les Informations Confidentielles qu'aux seuls membres de son personnel ayant à en connaître et soumis à une obligation de confidentialité au moins aussi stricte."
      - "L'accès est réservé aux dirigeants, salariés, avocats et experts-comptables dont l'intervention est nécessaire au Projet, à condition qu'ils aient souscrit un engagement écrit de secret."
      - "(c) ne les divulguer qu'à ceux de ses Représentants qui doivent en prendre connaissance pour évaluer l'Opération, et veiller à ce qu'ils respectent le présent Accord ;"
      - "Vous pouvez en parler aux collègues et conseillers qui en ont réellement besoin, s'ils sont eux-mêmes tenus de se taire."
      - "Nervalis limitera la diffusion aux préposés directement affectés à la mission, préalablement liés par une clause de confidentialité."
      - "Le Bénéficiaire est autorisé à transmettre les données à ses employés et consultants dans la stricte mesure utile à l'Objectif, pourvu qu'il leur impose les mêmes obligations."
    nl:
      - "De Ontvangende Partij mag de Vertrouwelijke Informatie enkel meedelen aan werknemers en adviseurs die er kennis van moeten nemen voor het Doel en die aan een minstens even strenge geheimhoudingsplicht onderworpen zijn."
      - "Toegang krijgen alleen de bestuurders, personeelsleden en raadslieden voor wie dat noodzakelijk is, op voorwaarde dat zij vooraf een geheimhoudingsverklaring hebben ondertekend."
      - "c) de gegevens slechts op need-to-know-basis te delen met haar Vertegenwoordigers en ervoor te zorgen dat dezen deze Overeenkomst naleven;"
      - "Je mag de informatie doorgeven aan collega's die ze echt nodig hebben, mits ook zij beloven te zwijgen."
      - "Dijlex beperkt de verspreiding tot de aangestelden die rechtstreeks bij het Project betrokken zijn en legt hun dezelfde verplichtingen op."
      - "Verstrekking aan medewerkers en accountants is toegestaan voor zover hun taak dat vereist en zij contractueel of beroepshalve tot vertrouwelijkheid gehouden zijn."
    en:
      - "The Recipient may disclose Confidential Information only to its employees, officers and professional advisers who need to know it for the Purpose and are bound by obligations no less restrictive than these."
      - "(c) restrict access to those Representatives having a need to know, and procure that they comply with this Agreement;"
      - "You can tell colleagues and lawyers who need the information for the project, as long as they have agreed to keep it secret."
      - "Brenvik shall confine circulation to personnel whose duties require it and who have signed written non-disclosure undertakings."
  - meets: [1]
    fr:
      - "(b) ne soient divulguées de manière interne qu'aux seuls membres de son personnel ayant à en connaître ;"
      - "Seuls les collaborateurs et conseils dont le concours est indispensable à l'étude peuvent consulter le dossier."
      - "Le Destinataire restreint l'accès aux employés qui ont besoin de ces données pour exercer leurs fonctions."
      - "La diffusion au sein de l'entreprise obéit strictement au principe du besoin d'en connaître."
      - "Rien ne sera révélé à quiconque, hormis aux administrateurs, cadres et avocats appelés à travailler sur la Transaction."
      - "Le titulaire ne donne connaissance des pièces qu'aux agents chargés de l'exécution du marché."
    nl:
      - "b) de informatie binnen haar organisatie alleen bekend te maken aan personen die deze voor het Doel moeten kennen;"
      - "Uitsluitend medewerkers en adviseurs van wie de inbreng onmisbaar is, mogen het dossier inzien."
      - "De Ontvanger beperkt de toegang tot de werknemers die de gegevens nodig hebben voor hun werkzaamheden."
      - "Intern wordt strikt het need-to-know-beginsel toegepast."
      - "Niets wordt aan anderen onthuld, behalve aan de directieleden en advocaten die de Transactie moeten beoordelen."
      - "De opdrachtnemer geeft de stukken enkel door aan het personeel dat met de uitvoering is belast."
    en:
      - "Access shall be limited to directors and staff who reasonably require it to evaluate the Transaction."
      - "(ii) share it with its employees and counsel strictly on a need-to-know basis;"
      - "Only those team members who must see the files to do the work may be given them."
  - meets: [2]
    fr:
      - "Le Bénéficiaire se porte fort du respect du présent engagement par ses salariés, mandataires et sous-traitants."
      - "Chacune de ces personnes devra signer au préalable un accord de confidentialité aux termes équivalents."
      - "La Partie Réceptrice informe ses Représentants du caractère confidentiel des informations et les oblige à en préserver le secret."
      - "Nervalis garantit que ses collaborateurs sont astreints à la discrétion par leur contrat de travail ou par le secret professionnel."
      - "(ii) que ces destinataires soient liés par des obligations similaires à celles des présentes ;"
      - "Elle prend toutes dispositions pour faire respecter la confidentialité par son personnel."
    nl:
      - "De Ontvanger maakt zich sterk dat zijn werknemers, lasthebbers en onderaannemers deze verbintenissen zullen naleven."
      - "Elk van deze personen tekent vooraf een gelijkluidende geheimhoudingsverklaring."
      - "Opdrachtnemer legt de verplichtingen uit deze overeenkomst schriftelijk op aan zijn personeel en aan ingeschakelde derden."
      - "Dijlex staat ervoor in dat haar medewerkers door hun arbeidsovereenkomst of beroepsgeheim tot stilzwijgen verplicht zijn."
      - "(ii) mits deze personen gebonden zijn door vergelijkbare vertrouwelijkheidsverplichtingen;"
      - "Zij wijst haar adviseurs op het vertrouwelijke karakter en ziet erop toe dat zij de geheimhouding in acht nemen."
    en:
      - "The Receiving Party shall ensure that its Representatives observe these terms as if they were parties."
      - "Each such person must first enter into a confidentiality agreement on equivalent terms."
      - "provided that they are subject to professional or contractual duties of confidence;"
      - "Brenvik shall cause its staff and contractors to keep the information secret."
  - fails: [1]
    fr:
      - "Le Destinataire peut transmettre les Informations à toute personne de son choix."
      - "Les données circulent librement au sein du groupe, sans qu'il faille justifier d'un besoin d'en connaître."
      - "Nervalis est libre de les partager avec ses clients, fournisseurs et partenaires commerciaux."
      - "L'ensemble du personnel y a accès, qu'il participe ou non au Projet."
    nl:
      - "De Ontvanger mag de informatie doorgeven aan iedere derde die hij geschikt acht."
      - "De gegevens mogen vrij binnen het hele concern worden verspreid, ook zonder noodzaak."
      - "Dijlex kan de stukken zonder toestemming delen met klanten, leveranciers en zakenrelaties."
      - "Alle personeelsleden krijgen toegang, ongeacht of zij bij het Project betrokken zijn."
    en:
      - "The Recipient may pass the information to any person at its sole discretion."
      - "Information may be circulated freely among affiliates, investors and business partners, whether or not they need it."
      - "We may share your materials with anyone we do business with."
  - fails: [2]
    fr:
      - "Les conseils et sous-traitants ne sont tenus de signer aucun engagement de confidentialité."
      - "Le Bénéficiaire n'a pas à imposer le secret aux personnes qu'il informe."
      - "Les présentes obligations ne s'étendent pas aux salariés, qui restent libres de leurs propos."
      - "Il n'est pas garanti que les destinataires soient soumis à un devoir de discrétion."
    nl:
      - "Adviseurs en onderaannemers hoeven geen geheimhoudingsverklaring te tekenen."
      - "De Ontvanger is niet verplicht deze verplichtingen aan zijn medewerkers op te leggen."
      - "Voor de personen aan wie de gegevens worden doorgegeven, geldt geen zwijgplicht."
      - "Dijlex staat er niet voor in dat haar personeel tot vertrouwelijkheid gebonden is."
    en:
      - "Representatives need not be bound by any duty of confidentiality."
      - "The Recipient is not required to obtain undertakings from those it informs."
      - "These restrictions do not bind the Recipient's consultants."
  - fails: [1, 2]
    fr:
      - "La communication à tout tiers est permise, sans condition ni engagement de secret de sa part."
    nl:
      - "De informatie mag aan om het even wie worden bezorgd, zonder dat die geheimhouding moet beloven."
    en:
      - "Disclosure may be made to any third party without restriction and without imposing confidentiality terms."
  - meets: [1]
    fails: [2]
    fr:
      - "Seuls les employés qui en ont besoin reçoivent les documents, sans devoir pour autant s'engager au secret."
    nl:
      - "Alleen werknemers die de gegevens nodig hebben krijgen ze, al hoeven zij zich niet tot geheimhouding te verbinden."
    en:
      - "Only staff with a need to know will be told, but they shall be under no duty of secrecy."
  - mentions: true
    fr:
      - "« Représentants » désigne les administrateurs, employés, avocats et banquiers d'une Partie."
      - "Le Bénéficiaire tient à jour la liste des personnes ayant eu accès au dossier."
      - "La Partie Réceptrice s'interdit de divulguer les Informations à des tiers sans accord écrit préalable."
      - "Les Informations peuvent être communiquées aux personnes suivantes :"
      - "Les demandes d'accès pour un nouveau collaborateur sont adressées au chef de projet."
      - "Les identifiants de la data room sont nominatifs."
      - "Le Destinataire peut consulter ses conseils au sujet des documents."
      - "Toute communication à une filiale est signalée à la Société."
    nl:
      - "Onder \"Vertegenwoordigers\" worden de bestuurders, werknemers en professionele adviseurs van een Partij verstaan."
      - "De Ontvanger houdt een lijst bij van wie inzage heeft gekregen."
      - "Zonder voorafgaande schriftelijke toestemming wordt de informatie niet aan derden verstrekt."
      - "De Vertrouwelijke Informatie mag worden gedeeld met:"
      - "Toegang voor een nieuwe medewerker vraag je aan bij de projectleider."
      - "De Ontvanger kan over de stukken advies inwinnen bij zijn accountant."
      - "Doorgifte aan een dochtervennootschap wordt aan de Verstrekker gemeld."
    en:
      - "\"Representatives\" means a party's directors, officers, employees, agents and advisers."
      - "On request, the Recipient shall name the individuals who have had access."
      - "The Recipient shall not disclose the information to third parties without prior written consent."
      - "Data room log-ins are personal to each user."
  - unrelated: true
    fr:
      - "Chaque Partie supporte les honoraires de ses propres conseils."
      - "Le Candidat ne prendra contact avec aucun salarié de la Cible sans passer par la banque d'affaires."
      - "Le personnel de chaque Partie demeure sous l'autorité de son employeur."
      - "Les signataires déclarent disposer des pouvoirs nécessaires."
      - "Le présent accord lie les Parties ainsi que leurs successeurs et ayants droit."
      - "Le Partenaire s'interdit de débaucher les collaborateurs de la Société pendant un an."
      - "(c) reçues d'un tiers qui n'était pas tenu au secret ;"
      - "Les employés en visite respectent les consignes de sécurité du site."
    nl:
      - "Iedere Partij draagt de kosten van haar eigen adviseurs."
      - "De Kandidaat benadert geen werknemers of klanten van de Vennootschap over de verkoop."
      - "Het personeel blijft onder het gezag van de eigen werkgever."
      - "De vertegenwoordigers verklaren bevoegd te zijn om te tekenen."
      - "Deze overeenkomst is bindend voor de rechtsopvolgers van Partijen."
      - "Gedurende een jaar neemt Dijlex geen medewerkers van de wederpartij in dienst."
      - "c) verkregen is van een derde die niet tot geheimhouding gehouden was;"
      - "Bezoekende werknemers dragen de nodige beschermingsmiddelen."
    en:
      - "Each party pays the fees of its own legal and financial advisers."
      - "Neither party's staff shall be deemed employees of the other."
      - "This Agreement is binding on the parties and their successors."
      - "Neither the Company nor its directors or advisers warrant the accuracy of the information."
  - meets: [1, 2]
    fr:
      - "Le Récipiendaire s'engage à ne transmettre les Informations Confidentielles qu'à ceux de ses mandataires sociaux, salariés, sociétés affiliées et conseils extérieurs qui ont un besoin légitime d'y accéder pour la réalisation de l'Objectif, après les avoir informés de leur caractère confidentiel et s'être assuré qu'ils sont liés, par leur statut, leur contrat de travail ou un engagement distinct, par des obligations au moins aussi contraignantes que celles du présent Accord, dont il se porte fort."
      - "Le Destinataire peut divulguer l'Information à ses employés, contractants et agents qui ont un besoin de savoir et qui ont signé des accords de confidentialité non moins protecteurs que celui-ci."
      - "– n'en donner l'accès qu'aux personnes qui doivent les connaître et qui sont tenues au secret ;"
      - "Par exception, elles peuvent être partagées avec les avocats et réviseurs du Repreneur, pour autant que leur mission l'exige et qu'ils soient soumis au secret professionnel."
      - "L'Université ne les diffusera qu'aux chercheurs, doctorants et techniciens participant au Programme, lesquels auront accepté par écrit les termes des présentes."
      - "Vous limiterez la communication de ce dossier aux quelques collaborateurs chargés de l'étudier et leur ferez respecter la même discrétion."
      - "Le titulaire réserve ces renseignements à ses préposés et sous-traitants qui en ont l'utilité pour exécuter le marché et leur répercute la présente obligation."
      - "Chaque Partie ne révèle les Informations de l'autre qu'à son personnel concerné par le Projet, dans la mesure nécessaire, et veille à ce que celui-ci en préserve la confidentialité."
      - "Destinataires admis : personnel ayant besoin d'en connaître, sous engagement de secret."
    nl:
      - "De Ontvangende Partij zal de Vertrouwelijke Informatie aan niemand ter beschikking stellen, behalve aan diegenen van haar bestuurders, werknemers, verbonden vennootschappen en externe raadgevers voor wie kennisname redelijkerwijs noodzakelijk is om het Doel te verwezenlijken, en dan nog pas nadat zij hen op de vertrouwelijke aard ervan heeft gewezen en zich ervan heeft vergewist dat zij door verplichtingen gebonden zijn die niet minder ver gaan dan die van deze Overeenkomst."
      - "De Ontvanger mag Informatie onthullen aan zijn werknemers, aannemers en agenten die het moeten weten en die niet-openbaarmakingsovereenkomsten hebben getekend die ten minste even beschermend zijn."
      - "- ze alleen te geven aan wie ze nodig heeft en tot zwijgen verplicht is;"
      - "Bij wijze van uitzondering mogen de advocaten en revisoren van de Overnemer ze inzien, voor zover hun opdracht dat vraagt en zij onder het beroepsgeheim vallen."
      - "De Universiteit verspreidt ze enkel onder de onderzoekers en doctorandi die aan het Project meewerken en die deze voorwaarden schriftelijk hebben aanvaard."
      - "U beperkt de kring van ingewijden tot de medewerkers die het dossier moeten bestuderen en laat hen dezelfde discretie in acht nemen."
      - "Leverancier deelt de gegevens slechts met Personeel dat deze voor de Opdracht behoeft en verplicht dat Personeel tot geheimhouding."
    en:
      - "The Receiving Party may disclose the Confidential Information to such of its and its Affiliates' directors, employees, insurers, auditors and legal advisers as strictly need to receive it in order to carry out the Purpose, provided that it first informs them of its confidential nature, ensures that they are bound by written or professional obligations at least as protective as those set out here and remains liable for their acts and omissions."
      - "(d) give access only to people who need it and are sworn to secrecy;"
      - "The University will circulate it solely among researchers and students engaged in the Programme who have accepted these terms."
      - "You will confine the papers to the few colleagues who have to study them and will make sure that they keep them confidential."
      - "The Contractor may share it with Staff only so far as necessary for the Contract and after imposing the same duties on them."
  - meets: [1]
    fr:
      - "– en limiter l'accès aux seuls salariés concernés ;"
      - "La Partie Réceptrice ne divulguera aucune Information Confidentielle à des tiers ou à ses employés, excepté à ceux des employés qui sont requis d'avoir l'information afin d'évaluer la relation envisagée."
      - "Elles ne circuleront qu'entre les personnes qui ont à les connaître pour les besoins des Discussions."
      - "c) à ce que seuls y aient accès les membres de ses équipes et ses conseils dont la participation au Projet le justifie ;"
      - "Le cercle des initiés est restreint aux dirigeants et experts indispensables à l'analyse de l'Opération."
      - "Dans votre entreprise, ne les montrez qu'à ceux qui travaillent sur notre commande."
      - "Le Laboratoire pourra les communiquer à ses agents, mais uniquement dans la mesure où l'Évaluation le requiert."
      - "« Personnes Autorisées » désigne les seuls employés et conseils auxquels les Informations peuvent être révélées parce qu'ils en ont besoin pour la Finalité."
    nl:
      - "- de toegang te beperken tot de betrokken werknemers;"
      - "De Ontvanger zal geen Vertrouwelijke Informatie aan derden of aan zijn werknemers bekendmaken, behalve aan die werknemers die de informatie moeten hebben om de beoogde relatie te evalueren."
      - "Zij circuleert uitsluitend onder de personen die er voor de Besprekingen van op de hoogte moeten zijn."
      - "c. deze niet verder binnen haar organisatie te verspreiden dan voor het Doel strikt noodzakelijk is;"
      - "Laat ze in je bedrijf alleen zien aan wie aan onze bestelling werkt."
      - "Inzage is voorbehouden aan de kaderleden en deskundigen zonder wie het boekenonderzoek niet kan worden gevoerd."
    en:
      - "• internal distribution on a strict need-to-know basis"
      - "Recipient shall not disclose any Confidential Information to third parties or to its employees, except to those employees who are required to have it in order to evaluate the contemplated relationship."
      - "It shall go no further than the officers and advisers directly concerned with the Transaction."
      - "Within your firm, show it only to the people working on our order."
      - "The Laboratory may pass it to its personnel, but only to the extent that the Evaluation demands."
  - meets: [2]
    fr:
      - "Ces personnes sont tenues aux mêmes obligations."
      - "Ils devront s'être engagés par écrit à en respecter la confidentialité avant toute communication."
      - "– faire signer le présent engagement à chaque intervenant ;"
      - "Chaque Partie déclare avoir pris ou s'engage à prendre auprès de son personnel, de ses stagiaires et de ses éventuels sous-traitants, quel que soit le lien juridique qui les unit à elle, toutes les mesures nécessaires pour qu'ils se conforment aux obligations de secret ci-dessus, y compris après leur départ de l'entreprise, et en justifiera à première demande de l'autre Partie."
      - "Le Prestataire se porte garant, au sens de l'article 1204 du Code civil, du respect de la confidentialité par ses collaborateurs."
      - "Le Destinataire causera ses Représentants à se conformer aux termes de cet Accord comme s'ils en étaient parties."
      - "Vous vous assurez que vos employés et votre comptable gardent eux aussi le silence."
      - "L'adjudicataire reprend dans ses contrats avec les sous-traitants les obligations de confidentialité qui lui incombent."
    nl:
      - "Voor hen gelden dezelfde verplichtingen."
      - "Zij moeten zich vooraf schriftelijk tot geheimhouding hebben verbonden."
      - "- elke betrokkene deze verklaring te laten ondertekenen;"
      - "Iedere Partij draagt er zorg voor en staat ervoor in dat haar werknemers, stagiairs, uitzendkrachten en alle overige door haar ingeschakelde personen, ongeacht de aard van hun rechtsverhouding, de in dit artikel omschreven geheimhouding stipt zullen nakomen, ook nadat zij de onderneming hebben verlaten, en legt daarvan op verzoek van de andere Partij het bewijs voor."
      - "De Ontvanger zal ervoor zorgen dat zijn Vertegenwoordigers zich aan deze Overeenkomst houden alsof zij er zelf partij bij waren."
      - "Jij zorgt dat je personeel en je boekhouder ook hun mond houden."
      - "De opdrachtnemer neemt dezelfde vertrouwelijkheidsclausule op in zijn contracten met onderaannemers."
    en:
      - "They must be under equivalent obligations."
      - "The Recipients shall be responsible for the fulfilment of the above obligations on the part of their employees and shall ensure that they remain so obliged, as far as legally possible, during and after the end of their employment."
      - "(e) have each of them sign an undertaking in the form of Annex A;"
      - "The Supplier shall flow these confidentiality terms down to its subcontractors."
      - "See to it that your staff and your accountant keep quiet too."
  - fails: [1]
    fr:
      - "Elles peuvent en outre être remises à tout investisseur, prêteur ou partenaire, actuel ou potentiel, à la discrétion du Fonds."
      - "Le Récipiendaire décide seul à qui il les communique."
      - "Diffusion interne et externe : libre."
      - "L'Organisateur est autorisé à mettre les dossiers à la disposition de tous ses membres et sponsors, qu'ils en aient l'usage ou non."
    nl:
      - "Daarnaast mag het Fonds ze naar eigen inzicht aan elke bestaande of mogelijke investeerder, financier of partner bezorgen."
      - "Wie ze te zien krijgt, bepaalt de Ontvanger helemaal zelf."
      - "Interne en externe verspreiding: vrij."
    en:
      - "In addition the Fund may hand it to any actual or prospective investor, lender or portfolio company as it thinks fit."
      - "No need-to-know limit applies within the Recipient's group."
  - fails: [2]
    fr:
      - "Ces personnes n'auront aucun engagement à souscrire et ne seront pas liées par les présentes."
      - "Le Fonds est dispensé de faire respecter le secret par ses consultants."
      - "Les étudiants associés aux travaux ne sont soumis à aucune obligation de confidentialité."
    nl:
      - "Die personen hoeven niets te tekenen en zijn niet aan deze afspraken gebonden."
      - "Studenten die aan het onderzoek meewerken, hebben geen geheimhoudingsplicht."
    en:
      - "Such persons will not be asked to sign anything and owe no duty of secrecy."
      - "The Fund need not procure compliance by its consultants."
  - mentions: true
    fr:
      - "– ne les communiquer à aucun tiers, directement ou indirectement ;"
      - "Le Récipiendaire répond de tout manquement commis par ses Représentants."
      - "Les noms des personnes habilitées figurent à l'annexe 2."
      - "Toute transmission à un sous-traitant requiert l'accord préalable de l'Agence."
      - "Les Sociétés Affiliées ne sont pas considérées comme des tiers."
      - "Il signale sans délai le départ d'un collaborateur ayant eu accès aux données."
      - "Le Prestataire protège les documents contre tout accès non autorisé."
    nl:
      - "- ze aan geen enkele derde mee te delen;"
      - "De Ontvanger is aansprakelijk voor elke inbreuk door zijn Vertegenwoordigers."
      - "De namen van de gemachtigde personen staan in bijlage 2."
      - "Doorgifte aan een onderaannemer vergt de voorafgaande instemming van het Agentschap."
      - "Groepsmaatschappijen worden niet als derden beschouwd."
      - "Leverancier beveiligt de stukken tegen toegang door onbevoegden."
    en:
      - "The Recipient is liable for any breach by its Representatives."
      - "(b) not disclose it to any other person except as this Agreement permits;"
      - "The authorised individuals are listed in Schedule 2."
      - "Affiliates are not third parties for this purpose."
  - unrelated: true
    fr:
      - "(d) développées par des employés du Destinataire n'ayant pas eu accès aux Informations ;"
      - "représentée par Madame Claire Hanotte, administratrice déléguée, dûment habilitée"
      - "Les Informations comprennent les données relatives aux salariés, aux clients et aux sous-traitants de la Société."
      - "Ni le Cédant ni ses dirigeants ou conseils ne garantissent l'exhaustivité du mémorandum."
      - "Chaque Partie reconnaît avoir pu consulter l'avocat de son choix avant de signer."
      - "Le Destinataire ne communique à l'autorité requérante que la partie des Informations légalement exigée."
      - "Aucune Partie n'est l'agent, l'employé ou le représentant de l'autre."
      - "Chaque établissement assure la couverture de ses agents en matière d'accidents du travail."
      - "Le Repreneur ne fera aucune offre d'emploi aux cadres de la Cible."
      - "Il demandera à ses conseils de détruire leurs copies."
      - "Les notifications sont adressées aux personnes de contact désignées ci-dessous."
    nl:
      - "d. is ontwikkeld door werknemers die geen kennis van de Informatie hadden;"
      - "rechtsgeldig vertegenwoordigd door de heer J. Terpstra, bestuurder"
      - "De Informatie omvat gegevens over werknemers, klanten en onderaannemers van de Vennootschap."
      - "Noch de Verkoper noch zijn adviseurs staan in voor de volledigheid van het memorandum."
      - "Aan de vorderende instantie wordt alleen het wettelijk noodzakelijke deel verstrekt."
      - "Geen Partij is agent, werknemer of lasthebber van de andere."
      - "Elke instelling verzekert haar eigen personeel tegen arbeidsongevallen."
      - "De Overnemer doet de kaderleden van de Doelvennootschap geen werkaanbod."
      - "Kennisgevingen worden aan de hieronder genoemde contactpersonen gericht."
    en:
      - "(iv) is developed by employees who had no access to it;"
      - "Signed by its duly authorised representative"
      - "The Information includes details of the Company's employees, agents and contractors."
      - "Only the portion that counsel advises is legally required may be furnished to the court."
      - "You will not offer employment to any of our officers or senior staff."
      - "Each institution insures its own personnel."
      - "Neither party is the agent or representative of the other."
  - meets: [1, 2]
    fr:
      - "Seuls ses salariés et conseils ayant besoin d'en connaître, et tenus d'une obligation de confidentialité, en recevront communication."
    nl:
      - "Alleen werknemers en adviseurs die ze moeten kennen en een geheimhoudingsplicht hebben, ontvangen de Informatie."
    en:
      - "Permitted recipients: staff and advisers with a need to know, under a duty of confidence."
  - meets: [2]
    fr:
      - "Chaque Partie impose la même confidentialité à ses filiales et à leurs préposés."
    en:
      - "Each party shall bind its affiliates and their personnel to the same secrecy."
