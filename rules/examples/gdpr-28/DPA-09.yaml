# Model-written and model-labelled.
rule: DPA-09
headings: ["Audit", "Documentation", "Droit d'audit", "Contrôle et vérification", "Documentation et conformité", "Audits et inspections", "Preuve de la conformité", "Information du responsable", "Controle", "Auditrecht", "Controle en toezicht", "Informatieplicht en audit", "Aantonen van naleving", "Inspecties", "Recht op controle", "Audit rights", "Audits and inspections", "Demonstrating compliance", "Records and audit", "Reports and certifications"]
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
