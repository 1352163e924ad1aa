# Model-written and model-labelled.
rule: DPA-09
headings: ["Audit", "Documentation", "Droit d'audit", "Contrôle et vérification", "Documentation et conformité", "Audits et inspections", "Preuve de la conformité", "Information du responsable", "Controle", "Auditrecht", "Controle en toezicht", "Informatieplicht en audit", "Aantonen van naleving", "Inspecties", "Recht op controle", "Audit rights", "Audits and inspections", "Demonstrating compliance", "Records and audit", "Reports and certifications", "Documentation et audit", "Contrôles", "Vérifications", "Obligations du sous-traitant", "Mise à disposition des informations", "Documentatie en naleving", "Audits", "Informatieverstrekking en controle", "Toezicht op de naleving", "Verplichtingen van Verwerker"]
groups:
  - meets: [1, 2]
    fr:
      - "Le sous-traitant met à la disposition du responsable de traitement la documentation nécessaire pour démontrer le respect de toutes ses obligations et pour permettre la réalisation d'audits, y compris des inspections, par le responsable ou un autre auditeur qu'il a mandaté, et contribuer à ces audits."
      - "Le Prestataire justifie de sa conformité sur demande et se soumet aux contrôles du Client."
      - "(i) fournir toute information prouvant le respect de l'article 28 et autoriser les vérifications sur place ;"
      - "Nous vous remettons les preuves du respect de nos engagements et vous pouvez venir les vérifier ou envoyer un expert."
      - "Ternova communique les éléments attestant de sa conformité et accepte un audit annuel du Responsable."
    nl:
      - "Verwerker stelt alle informatie ter beschikking die nodig is om de nakoming van de verplichtingen uit artikel 28 AVG aan te tonen en maakt audits, waaronder inspecties, door Verwerkingsverantwoordelijke of een gemachtigde controleur mogelijk en draagt eraan bij."
      - "Opdrachtnemer levert op verzoek bewijs van naleving en laat controles door Opdrachtgever toe."
      - "i) de Klant de stukken te bezorgen waaruit de conformiteit blijkt en inspecties toe te staan;"
      - "We laten je zien dat we ons aan de afspraken houden, en je mag dat zelf of via een deskundige komen nagaan."
      - "Brugwacht verschaft de nodige verantwoordingsinformatie en werkt mee aan onderzoek door de auditor van de Afnemer."
    en:
      - "Processor shall make available all information necessary to demonstrate compliance and allow for and contribute to audits, including inspections, by the Controller or an auditor it mandates."
      - "(i) keep records evidencing its compliance, produce them on request and permit Customer to audit;"
      - "We will give you proof that we follow this DPA and let you or your auditor check."
  - meets: [1]
    fr:
      - "Le Sous-traitant tient à la disposition du Client toutes les informations nécessaires pour démontrer le respect du présent Accord."
      - "Sur demande, Ternova transmet ses certificats et rapports d'audit indépendants afin d'établir sa conformité."
      - "Le Titulaire répond aux questionnaires de l'Acheteur et produit les justificatifs de la bonne exécution de ses obligations en matière de données."
      - "– apporter la preuve, à première demande, qu'il respecte le RGPD ;"
      - "Le Fournisseur rend compte chaque année au Responsable, pièces à l'appui, de l'application des présentes clauses."
    nl:
      - "Verwerker verstrekt op eerste verzoek de informatie waarmee de naleving van deze overeenkomst kan worden aangetoond."
      - "Brugwacht toont met een geldig certificaat of een verklaring van een onafhankelijke deskundige aan dat zij haar verplichtingen nakomt."
      - "Leverancier rapporteert jaarlijks aan de Klant over de wijze waarop hij aan de afspraken voldoet."
      - "Je krijgt desgevraagd ons ISAE 3402-rapport, zodat je kunt vaststellen dat we de regels naleven."
      - "De Dienstverlener houdt alle documentatie die zijn conformiteit staaft ter inzage van het Bestuur."
    en:
      - "Vendor shall provide Customer with the information reasonably needed to verify its compliance with this DPA."
      - "On request, Pellam will supply its latest SOC 2 report and answer security questionnaires to evidence compliance."
      - "Supplier shall furnish documentation showing that it meets Article 28."
  - meets: [2]
    fr:
      - "Le Client peut, une fois par an et moyennant un préavis de trente jours, faire procéder à un audit par lui-même ou par un tiers indépendant."
      - "Le Responsable se réserve le droit d'effectuer toute vérification qui lui paraîtrait utile pour constater le respect des obligations précitées."
      - "Ternova donne accès à ses locaux et systèmes aux auditeurs désignés par le Client."
      - "Vous avez le droit de nous auditer, à vos frais."
      - "Le Titulaire s'engage à coopérer aux inspections diligentées par l'Acheteur ou son mandataire."
      - "Des contrôles sur pièces et sur site peuvent être menés à tout moment par l'Affilié."
    nl:
      - "Verwerkingsverantwoordelijke heeft het recht om audits te laten uitvoeren door een onafhankelijke derde die aan geheimhouding is gebonden, ter controle van de naleving van alle punten uit deze overeenkomst."
      - "Opdrachtgever mag eenmaal per jaar, na aankondiging, de verwerking ter plaatse controleren."
      - "Brugwacht verleent de door de Klant aangewezen auditor toegang tot haar gebouwen en systemen."
      - "Je mag op eigen kosten een audit bij ons laten doen."
      - "Verwerker zal aan de audit van Verantwoordelijke meewerken en medewerkers tijdig beschikbaar stellen."
      - "Het Bestuur is te allen tijde gerechtigd een inspectie te verrichten of te laten verrichten."
    en:
      - "Customer may audit Vendor's processing once a year on 30 days' written notice."
      - "Supplier shall give Client and its representatives access to its premises for inspection."
      - "You can appoint an independent auditor to review our practices at your expense."
      - "The Authority is entitled to carry out on-site checks during business hours."
  - fails: [1]
    fr:
      - "Le Prestataire n'est pas tenu de justifier du respect de ses obligations."
      - "Aucun document ni rapport de conformité n'est communiqué au Client."
      - "Ternova peut refuser sans motif toute demande d'information sur sa conformité."
    nl:
      - "Verwerker hoeft de naleving niet aan te tonen."
      - "Rapporten, certificaten of andere bewijsstukken worden niet aan de Klant verstrekt."
      - "Brugwacht mag vragen over haar conformiteit onbeantwoord laten."
    en:
      - "Vendor is not required to provide evidence of its compliance."
      - "We do not share compliance documentation with customers."
  - fails: [2]
    fr:
      - "Le Client ne dispose d'aucun droit d'audit."
      - "Les inspections par le Responsable ou par un tiers mandaté sont exclues."
      - "Tout audit est subordonné à l'accord discrétionnaire de Ternova, qui peut le refuser."
      - "Le Client renonce à contrôler ou à faire contrôler les installations du Fournisseur."
    nl:
      - "Audits door of namens Opdrachtgever zijn niet toegestaan."
      - "De Klant doet afstand van zijn recht op controle."
      - "Brugwacht kan een inspectie zonder opgave van redenen weigeren."
      - "Wij laten geen auditors van klanten toe."
    en:
      - "Customer shall have no right to audit or inspect Vendor."
      - "Audits take place only if Pellam, in its sole discretion, agrees."
  - meets: [1]
    fails: [2]
    fr:
      - "Le Prestataire remet son rapport de certification pour preuve de conformité, à l'exclusion de tout audit par le Client."
      - "La conformité est démontrée par une attestation annuelle, qui remplace tout droit d'inspection."
    nl:
      - "Naleving wordt uitsluitend aangetoond met het jaarlijkse assurancerapport; een eigen audit is uitgesloten."
      - "In plaats van een controle, waarop hij geen recht heeft, ontvangt de Afnemer ons certificaat als bewijs."
    en:
      - "Supplier will provide its audit report as proof of compliance, in lieu of any inspection by Client."
  - fails: [1, 2]
    fr:
      - "Le Sous-traitant ne fournit aucun justificatif et ne se prête à aucun contrôle."
    nl:
      - "Opdrachtgever kan noch informatie over de naleving, noch een audit verlangen."
    en:
      - "Client is entitled neither to compliance information nor to audits."
  - mentions: true
    fr:
      - "Les frais d'audit sont supportés par le Client."
      - "L'auditeur ne peut être un concurrent du Prestataire."
      - "Les conclusions du rapport sont discutées contradictoirement."
      - "Ternova réalise ses propres audits internes."
      - "Les vérifications ne doivent pas perturber l'activité du Sous-traitant."
      - "Les écarts relevés donnent lieu à un plan d'action."
      - "Le Fournisseur est certifié ISO 27001."
      - "Le rapport d'audit est confidentiel."
      - "Le Sous-traitant tient un registre des traitements effectués pour le Client."
    nl:
      - "De kosten van de audit komen voor rekening van Verwerkingsverantwoordelijke."
      - "De bevindingen worden door partijen in onderling overleg beoordeeld."
      - "De auditor tekent vooraf een geheimhoudingsverklaring."
      - "Brugwacht voert periodiek interne controles uit."
      - "Een onderzoek mag de bedrijfsvoering niet onnodig verstoren."
      - "Vastgestelde tekortkomingen worden binnen een redelijke termijn verholpen."
      - "Leverancier beschikt over een NEN 7510-certificaat."
      - "Verwerker ontvangt een afschrift van het auditrapport."
    en:
      - "Each party bears its own audit costs."
      - "Audit findings are Vendor's Confidential Information."
      - "Pellam tests its own controls every year."
      - "The auditor must not see other customers' data."
      - "The parties will agree the timing of any review in advance."
  - unrelated: true
    fr:
      - "L'autorité de contrôle compétente est la CNPD."
      - "Le contrôle d'accès repose sur des badges nominatifs."
      - "Le Prestataire fournit les informations utiles à la notification de la violation."
      - "La documentation utilisateur est mise à disposition en ligne."
      - "Tout changement de contrôle est notifié à l'autre Partie."
      - "Les comptes annuels sont vérifiés par un réviseur d'entreprises."
      - "Il revient au demandeur de démontrer son préjudice."
      - "Le Client veille au respect de ses propres obligations légales."
      - "Ternova met à disposition les informations nécessaires à l'analyse d'impact."
    nl:
      - "Logische toegangscontrole gebeurt met tweefactorauthenticatie."
      - "De toezichthouder is de Gegevensbeschermingsautoriteit."
      - "Verwerker verstrekt alle informatie die nodig is om het datalek te melden."
      - "De handleiding wordt digitaal ter beschikking gesteld."
      - "Wie schade vordert, moet die aantonen."
      - "De Klant controleert de juistheid van de ingevoerde gegevens."
      - "Omstandigheden buiten de controle van een partij gelden als overmacht."
      - "Iedere partij zorgt voor naleving van de eigen wettelijke plichten."
    en:
      - "Audit logs are retained for twelve months."
      - "Customer shall make available the information needed to set up the account."
      - "Each party shall comply with export control laws."
      - "Vendor may verify the number of licences in use."
      - "A product demonstration is available on request."
  - meets: [1, 2]
    fr:
      - "h) met à la disposition du responsable toutes les informations nécessaires pour apporter la preuve du respect des obligations prévues au présent article et pour permettre la réalisation d'audits, et contribue à ces audits ;"
      - "démontrer sa conformité et se prêter aux audits du Client ;"
      - "Serveo SAS tient à la disposition du Client la documentation établissant le respect du présent Accord et, si celle-ci s'avère insuffisante, l'autorise à faire réaliser à ses frais, une fois par période de douze mois et sous réserve d'un préavis écrit de quarante-cinq jours, un audit sur site par un cabinet indépendant non concurrent."
      - "L'adjudicataire produit sur simple demande les pièces justifiant qu'il respecte le Règlement et ouvre ses locaux aux agents chargés du contrôle par le pouvoir adjudicateur."
      - "Vous pouvez nous demander nos justificatifs de conformité et, au besoin, mandater un auditeur."
      - "Le Responsable a le droit d'obtenir tout renseignement utile pour s'assurer de la bonne application de la présente annexe et de procéder ou faire procéder à des inspections."
      - "– à fournir la documentation prouvant le respect de ses engagements et à faciliter les vérifications du Responsable ou de son mandataire ;"
      - "Le Prestataire communique les informations requises pour attester de sa conformité à l'article 28 et permet au Client d'en vérifier l'exactitude sur place."
      - "Le Sous-traitant fournit au Responsable toutes les informations nécessaires pour démontrer sa conformité et permet la réalisation d'audits."
      - "L'Agence justifie du respect de la présente clause et accepte d'être auditée par l'Annonceur."
    nl:
      - "h) alle informatie verstrekt die nodig is om de nakoming van de in dit artikel neergelegde verplichtingen aan te tonen, en audits door de verantwoordelijke of een door hem gemachtigde controleur mogelijk maakt;"
      - "de naleving aan te tonen en audits toe te laten;"
      - "Datahaven B.V. stelt Opdrachtgever de documentatie ter beschikking waaruit blijkt dat zij deze overeenkomst naleeft en staat, indien die documentatie redelijkerwijs onvoldoende is, toe dat Opdrachtgever ten hoogste eenmaal per twaalf maanden, op eigen kosten en na een schriftelijke aankondiging van zes weken, een onderzoek op locatie laat verrichten door een onafhankelijke deskundige."
      - "De opdrachtnemer legt op eenvoudig verzoek de bewijsstukken van zijn conformiteit voor en geeft de afgevaardigden van de aanbestedende overheid toegang voor een controle."
      - "Je mag ons vragen te bewijzen dat we de AVG volgen, en je mag ook een auditor langs sturen."
      - "De Klant heeft recht op alle inlichtingen die nodig zijn om de naleving te beoordelen en mag daartoe inspecties houden."
      - "– verantwoording af te leggen over de nakoming van deze bijlage en mee te werken aan controles door of namens de Instelling;"
      - "Verwerker geeft Verwerkingsverantwoordelijke alle informatie die nodig is om naleving aan te tonen en werkt mee aan audits."
      - "Het Bureau bewijst desgevraagd dat het dit artikel nakomt en aanvaardt controle door de Adverteerder."
    en:
      - "make available information demonstrating compliance and allow for audits;"
      - "Corvane Ltd shall provide the documentation needed to show that it complies with this DPA and, where that is not reasonably sufficient, shall permit Customer or an independent auditor, no more than once in any twelve months and at Customer's expense, to inspect the relevant facilities."
      - "The Contractor shall maintain complete and accurate records to demonstrate its compliance and allow audits by the Council or its designated auditor."
      - "Provider will supply evidence of compliance on request and submit to audits by Customer."
  - meets: [1]
    fr:
      - "Le sous-traitant met à la disposition du responsable du traitement toutes les informations nécessaires pour démontrer le respect des obligations énoncées dans les présentes clauses et découlant directement du règlement (UE) 2016/679."
      - "Le sous-traitant traite de manière rapide et adéquate les demandes du responsable du traitement concernant la conformité du traitement aux présentes clauses."
      - "fournir au Client les preuves de sa conformité ;"
      - "Sur demande écrite, à intervalles raisonnables et sous réserve d'un engagement de confidentialité, Serveo remet une synthèse de son dernier rapport SOC 2 ou ISO 27001 afin que le Client puisse s'assurer qu'elle respecte ses obligations."
      - "Il en justifie à première demande par tout document probant."
      - "Nous répondons par écrit à vos questionnaires de sécurité et de conformité, une fois par an."
      - "Le Titulaire adresse annuellement à la Collectivité un rapport établissant que les engagements de la présente annexe ont été tenus."
      - "Documentation de conformité disponible sur demande."
      - "La Fiduciaire doit être en mesure de prouver à tout moment au Mandant qu'elle se conforme à la présente convention."
      - "(ix) communiquer tous les éléments permettant au Responsable de vérifier le respect de l'article 28 ;"
      - "Le Prestataire met à disposition, sur demande, les informations raisonnablement nécessaires pour établir qu'il respecte le présent DPA."
      - "Les attestations et rapports de contrôle démontrant notre conformité sont consultables dans votre espace client."
      - "– rendre compte au Responsable du respect des présentes obligations ;"
    nl:
      - "De verwerker stelt de verwerkingsverantwoordelijke alle informatie ter beschikking die nodig is om aan te tonen dat de in deze bepalingen vastgestelde en rechtstreeks uit Verordening (EU) 2016/679 voortvloeiende verplichtingen worden nagekomen."
      - "De verwerker behandelt vragen van de verwerkingsverantwoordelijke over de naleving van deze bepalingen snel en adequaat."
      - "de Klant bewijs van naleving te bezorgen;"
      - "Op schriftelijk verzoek en onder geheimhouding ontvangt Afnemer een samenvatting van het meest recente SOC 2-rapport of de derdenverklaring (TPM), zodat hij kan nagaan of Datahaven haar verplichtingen nakomt."
      - "Hij toont dit op eerste verzoek met stukken aan."
      - "Eén keer per jaar vullen we je vragenlijst over privacy en beveiliging in."
      - "Verwerker overlegt jaarlijks aan de Gemeente een verklaring van een externe auditor waaruit blijkt dat aan de gestelde eisen is voldaan."
      - "Nalevingsdocumentatie is op aanvraag beschikbaar."
      - "Het Kantoor moet tegenover de Cliënt steeds kunnen staven dat het conform deze overeenkomst handelt."
      - "Leverancier verschaft op verzoek de informatie die redelijkerwijs nodig is om vast te stellen dat hij aan artikel 28 AVG voldoet."
      - "De certificaten en auditrapporten waarmee we onze naleving aantonen, vind je in het klantportaal."
      - "– de Zorgaanbieder inzicht te geven in de nakoming van deze verplichtingen;"
    en:
      - "The processor shall deal promptly and adequately with inquiries from the controller about its compliance with these Clauses."
      - "Upon written request and subject to confidentiality, we will share a summary of our latest third-party audit so that you can verify our compliance."
      - "It shall produce evidence of this on demand."
      - "(h) give the Controller whatever it needs to confirm that Article 28 is being met;"
  - meets: [2]
    fr:
      - "À la demande du responsable du traitement, le sous-traitant permet également la réalisation d'audits des activités de traitement couvertes par les présentes clauses et y contribue, à intervalles raisonnables ou en présence d'indices de non-conformité."
      - "Le responsable du traitement peut décider de procéder lui-même à l'audit ou de mandater un auditeur indépendant."
      - "Les audits peuvent également comprendre des inspections dans les locaux ou les installations physiques du sous-traitant."
      - "permettre les audits et y contribuer ;"
      - "Si les rapports ainsi fournis ne suffisent pas, le Client pourra, dans la limite d'une fois par année contractuelle et à condition d'en avoir avisé Serveo par lettre recommandée au moins trente jours ouvrés auparavant, diligenter à ses frais exclusifs un audit portant sur les seuls traitements effectués pour son compte, pendant les heures de bureau."
      - "Il peut à cette fin se rendre sur place et consulter les registres du Prestataire."
      - "Un audit par an, sur préavis de 15 jours."
      - "Vous voulez voir par vous-même ? Prévenez-nous un mois avant et nous accueillerons votre expert."
      - "La Collectivité peut à tout moment, y compris de façon inopinée, faire contrôler les conditions dans lesquelles les données sont traitées."
      - "Le Sous-traitant collabore de bonne foi avec l'auditeur du Client et lui donne accès au personnel et aux documents pertinents."
      - "Un audit supplémentaire peut être déclenché par le Client à la suite d'une violation de données."
      - "Le Client ne pourra réaliser plus d'un audit par an, sauf manquement avéré."
      - "– à se soumettre à toute vérification décidée par l'Établissement ;"
      - "Le Responsable du traitement a le droit de réaliser ou de faire réaliser des audits afin de vérifier le respect du présent Contrat."
      - "Le Prestataire accepte de faire l'objet d'un audit à la demande du Client."
      - "Ce droit de contrôle s'exerce une fois l'an, par le Client ou par le tiers de son choix."
      - "L'Annonceur pourra visiter les sites de l'Agence pour examiner les mesures mises en place."
    nl:
      - "Op verzoek van de verwerkingsverantwoordelijke staat de verwerker ook audits van de onder deze bepalingen vallende verwerkingsactiviteiten toe en draagt hij daaraan bij, met redelijke tussenpozen of als er aanwijzingen van niet-naleving zijn."
      - "De verwerkingsverantwoordelijke kan ervoor kiezen de audit zelf uit te voeren of een onafhankelijke auditor daartoe opdracht te geven."
      - "Audits kunnen ook inspecties in de bedrijfsruimten of fysieke faciliteiten van de verwerker omvatten."
      - "audits mogelijk te maken en eraan bij te dragen;"
      - "Indien Opdrachtgever desondanks een concreet en gegrond vermoeden heeft dat de verwerking niet volgens de afspraken plaatsvindt, kan hij maximaal eenmaal per jaar op eigen kosten een audit laten uitvoeren door een onafhankelijke, gecertificeerde externe deskundige, mits hij dit ten minste twee weken van tevoren schriftelijk aan Datahaven B.V. heeft aangekondigd."
      - "Zij mag zich daartoe ter plaatse begeven en de registers van de Dienstverlener inkijken."
      - "Eén audit per jaar, na 14 dagen vooraankondiging."
      - "Wil je het met eigen ogen zien, maak dan een afspraak en we ontvangen je deskundige."
      - "De Gemeente kan de verwerking op elk moment, ook onaangekondigd, laten toetsen door een register-EDP-auditor."
      - "Na een datalek mag de Klant een bijkomende controle laten doen."
      - "– een onderzoek door of in opdracht van de Instelling te gedogen;"
      - "Verwerkingsverantwoordelijke is gerechtigd de naleving van deze overeenkomst te (laten) controleren."
      - "Verwerker verleent alle medewerking aan audits die door of namens Opdrachtgever worden uitgevoerd."
      - "Dit controlerecht wordt hoogstens eens per kalenderjaar uitgeoefend, door de Klant zelf of door een derde."
      - "De Zorgaanbieder mag de vestigingen van Leverancier bezoeken om de getroffen maatregelen te onderzoeken."
    en:
      - "The controller may choose to conduct the audit by itself or mandate an independent auditor."
      - "permit and contribute to audits and inspections;"
      - "Customer may exercise this audit right no more than once a year, during business hours."
      - "If those reports are not enough, you may send an assessor to our offices on four weeks' notice."
      - "The Controller has the right to verify compliance by means of an audit."
  - fails: [1]
    fr:
      - "Serveo ne rend aucun compte au Client de la manière dont elle respecte le présent Accord."
      - "Nous ne répondons à aucun questionnaire et ne transmettons aucun justificatif de conformité."
    nl:
      - "Datahaven legt aan Afnemer geen verantwoording af over de naleving van deze overeenkomst."
      - "Vragenlijsten vullen we niet in en bewijs van naleving geven we niet af."
    en:
      - "Corvane Ltd may decline any request for information about its compliance."
  - fails: [2]
    fr:
      - "Compte tenu du caractère mutualisé de l'infrastructure, aucun audit, sur site ou à distance, ne peut être conduit par le Client ou pour son compte."
      - "Rien dans le présent Accord ne confère au Client un droit de contrôle ou d'inspection."
      - "L'Éditeur reste libre d'accepter ou non une demande de vérification."
    nl:
      - "Vanwege de gedeelde infrastructuur kan Afnemer geen audit uitvoeren of laten uitvoeren, op locatie noch op afstand."
      - "Niets in deze overeenkomst geeft de Klant een controle- of inspectierecht."
      - "Het staat Leverancier vrij een auditverzoek af te wijzen."
    en:
      - "Nothing in this DPA entitles Customer to inspect our systems, and customer audits are not permitted."
  - meets: [1]
    fails: [2]
    fr:
      - "La remise de notre certificat ISO 27001 vaut démonstration de conformité et vous renoncez à tout autre audit."
    nl:
      - "Opdrachtgever ontvangt als bewijs van naleving de jaarlijkse TPM en ziet af van iedere eigen controle."
    en:
      - "Customer agrees that the SOC 2 report we supply is its sole means of verifying compliance and waives any audit of its own."
  - mentions: true
    fr:
      - "Lorsqu'il décide d'un examen, le responsable du traitement peut tenir compte des certifications pertinentes en possession du sous-traitant."
      - "Les parties mettent les résultats de tout audit à la disposition de l'autorité de contrôle, dès que celle-ci en fait la demande."
      - "Le temps passé par les équipes de Serveo est facturé au tarif journalier en vigueur."
      - "Celui-ci signe au préalable un accord de confidentialité."
      - "La date, la durée et le périmètre de la mission d'audit sont arrêtés d'un commun accord."
      - "Une copie du rapport est remise gratuitement au Prestataire, qui peut formuler ses observations."
      - "Si des non-conformités sont constatées, le Titulaire y remédie à ses frais."
      - "L'audit ne peut porter sur les données des autres clients."
      - "Nos centres de données sont audités chaque année par un organisme externe."
      - "Les audits se déroulent dans les conditions suivantes :"
      - "Les honoraires de l'auditeur restent à la charge de la partie qui l'a désigné."
      - "Les informations recueillies à cette occasion sont confidentielles."
    nl:
      - "Bij de beslissing over een evaluatie kan de verwerkingsverantwoordelijke rekening houden met relevante certificeringen van de verwerker."
      - "De partijen stellen de auditresultaten op verzoek ter beschikking van de toezichthoudende autoriteit."
      - "De uren die Datahaven aan de begeleiding besteedt, worden tegen het gebruikelijke tarief doorbelast."
      - "Deze deskundige mag geen concurrent van Leverancier zijn."
      - "Datum, duur en reikwijdte van het onderzoek worden vooraf afgestemd."
      - "Blijkt uit het rapport dat Verwerker tekortschiet, dan draagt hij de kosten en voert hij de aanbevelingen door."
      - "De controle strekt zich niet uit tot gegevens van andere klanten."
      - "Onze datacenters worden ieder jaar extern geauditeerd."
      - "Voor een audit gelden de volgende voorwaarden:"
      - "De partij die de auditor inschakelt, betaalt diens honorarium."
      - "Wat bij de controle aan het licht komt, blijft vertrouwelijk."
    en:
      - "Customer shall reimburse Corvane Ltd for time spent on any on-site audit at its then-current rates."
      - "The auditor shall avoid causing damage or disruption to the premises."
      - "Any non-compliance found shall be remedied without delay."
  - unrelated: true
    fr:
      - "– documenter par écrit toute instruction concernant le traitement des données ;"
      - "Le Prestataire met à la disposition du Client un espace de stockage de 500 Go."
      - "L'accès aux locaux est contrôlé par badge et vidéosurveillance."
      - "Une piste d'audit enregistre chaque connexion à l'application."
      - "Il appartient au Client de vérifier l'exactitude des données qu'il saisit."
      - "Cette notification est accompagnée de toute documentation utile sur l'incident."
      - "Le Sous-traitant informe le Client de toute enquête de l'autorité de contrôle le concernant."
      - "Le Responsable garantit que la collecte a été faite conformément à la réglementation."
      - "Serveo vérifie les antécédents de ses salariés avant leur embauche."
      - "La liste des sous-traitants ultérieurs est tenue à disposition sur notre site."
      - "« Affilié » désigne toute entité qui contrôle une Partie ou est contrôlée par elle."
      - "Une partie est exonérée si elle prouve que le dommage ne lui est nullement imputable."
      - "Le Client fournit au Prestataire les informations nécessaires à l'exécution des Services."
      - "Les présentes clauses ont pour objet de garantir la conformité avec l'article 28 du Règlement."
      - "Les registres informatisés de l'Éditeur font preuve entre les Parties."
      - "L'Éditeur peut contrôler le nombre d'utilisateurs déclarés par le Client."
      - "Finalité du traitement : gestion des inspections techniques des véhicules."
      - "– une procédure visant à tester et à évaluer régulièrement l'efficacité des mesures de sécurité ;"
    nl:
      - "– alle instructies over de verwerking schriftelijk vast te leggen;"
      - "Leverancier stelt de Klant een testomgeving ter beschikking."
      - "Bezoekers krijgen alleen onder begeleiding toegang tot de serverruimte."
      - "Elke raadpleging wordt vastgelegd in een audittrail."
      - "Opdrachtgever dient te controleren of hij een geldige grondslag voor de verwerking heeft."
      - "Verwerker licht de Gemeente in over een onderzoek van de Autoriteit Persoonsgegevens."
      - "Nieuwe medewerkers overleggen een verklaring omtrent het gedrag."
      - "Een actuele lijst van subverwerkers is op verzoek beschikbaar."
      - "Een partij is niet aansprakelijk als zij bewijst dat de schade haar niet kan worden toegerekend."
      - "De Klant verschaft tijdig alle informatie die nodig is voor de uitvoering van de diensten."
      - "Deze bepalingen hebben tot doel de naleving van artikel 28, leden 3 en 4, te waarborgen."
      - "Inkomende bestanden worden automatisch op virussen gecontroleerd."
      - "De logbestanden van Datahaven gelden tussen partijen als dwingend bewijs."
      - "Leverancier mag nagaan of Afnemer het aantal licenties niet overschrijdt."
      - "Doel van de verwerking: het plannen van keuringen en inspecties van voertuigen."
      - "– een procedure om de doeltreffendheid van de beveiliging geregeld te testen en te evalueren;"
    en:
      - "Physical access controls protect all server rooms."
      - "The current list of Sub-processors is made available on our website."
      - "Customer is responsible for its own compliance with Data Protection Laws."
      - "Background checks are carried out on new staff."
      - "\"Control\" means ownership of more than half of the voting shares."
      - "We may inspect your account for spam or abuse."
