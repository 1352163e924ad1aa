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
