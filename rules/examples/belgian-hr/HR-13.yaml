# Model-written and model-labelled.
rule: HR-13
headings:
  - "Fin du contrat de travail"
  - "Délais de préavis"
  - "Motifs graves"
  - "Pénalités"
  - "Sanctions disciplinaires"
  - "Recours"
  - "Einde van de arbeidsovereenkomst"
  - "Opzeggingstermijnen"
  - "Dringende redenen"
  - "Straffen"
  - "Tuchtmaatregelen"
  - "Beroep tegen sancties"
  - "Termination of employment"
  - "Serious cause"
  - "Disciplinary measures"
  - "Appeals"
  - "Rupture du contrat"
  - "Faute grave"
  - "Régime disciplinaire"
  - "Voies de recours"
  - "Beëindiging van de overeenkomst"
  - "Sancties"
  - "Ontslag om dringende reden"
  - "Verhaal tegen straffen"
  - "Gross misconduct"
groups:
  - meets: [1]
    fr:
      - "Le congé est notifié par lettre recommandée ou par exploit d'huissier et mentionne le début et la durée du préavis."
      - "Les délais de préavis sont ceux que fixe la loi du 3 juillet 1978 relative aux contrats de travail."
      - "Pour démissionner, remets un écrit à la direction ; ton préavis prend cours le lundi suivant."
    nl:
      - "De opzegging gebeurt schriftelijk en vermeldt het begin en de duur van de opzeggingstermijn."
      - "Elke partij kan de overeenkomst beëindigen met naleving van de wettelijke termijnen en vormvereisten van de Arbeidsovereenkomstenwet."
    en:
      - "Either party may terminate by registered letter, observing the statutory notice periods."
  - meets: [2]
    fr:
      - "Sont notamment considérés comme motifs graves, sous réserve de l'appréciation du juge, le vol, les voies de fait et l'insubordination caractérisée."
      - "Les absences injustifiées répétées et la divulgation de secrets de fabrication justifient la rupture sans préavis ni indemnité."
      - "Les faits suivants constituent une faute grave autorisant le renvoi immédiat :"
    nl:
      - "Als dringende reden gelden onder meer diefstal, geweld, werkweigering en het vervalsen van attesten."
      - "Onverminderd de beoordeling door de rechter kunnen volgende feiten een ontslag zonder opzegging of vergoeding rechtvaardigen:"
      - "Fraude met de tijdsregistratie is een zware fout die tot onmiddellijk ontslag leidt."
    en:
      - "Theft, fraud, violence and harassment are serious cause for dismissal without notice."
  - meets: [3]
    fr:
      - "Les manquements au règlement sont punis d'un avertissement, d'un blâme ou d'une mise à pied de trois jours au plus."
      - "b) une amende, qui ne peut excéder le cinquième de la rémunération journalière ;"
    nl:
      - "Tekortkomingen kunnen worden bestraft met een mondelinge vermaning, een schriftelijke verwittiging of een geldboete."
      - "3° schorsing zonder loon van één tot drie dagen;"
    en:
      - "Sanctions range from a verbal warning to a written reprimand and unpaid suspension."
  - meets: [4]
    fr:
      - "Le travailleur peut contester la pénalité auprès de la direction dans les quinze jours, assisté d'un délégué syndical."
      - "Un recours écrit contre toute sanction est ouvert devant l'administrateur délégué."
    nl:
      - "Tegen een straf kan binnen tien dagen bezwaar worden aangetekend bij de personeelsdirecteur."
      - "Ben je het niet eens met een sanctie, dan kun je in beroep gaan bij de zaakvoerder, die je hoort."
    en:
      - "You may appeal any penalty to the HR Director within 14 days."
  - meets: [3, 4]
    nl:
      - "De sancties zijn de waarschuwing en de blaam, waartegen beroep bij de directie openstaat."
  - fails: [1]
    fr:
      - "L'employeur met fin au contrat comme il l'entend, sans forme ni procédure."
    nl:
      - "Voor de beëindiging van het contract geldt geen enkele procedure; een mondelinge mededeling volstaat."
    en:
      - "These regulations lay down no termination procedure or notice."
  - fails: [2]
    fr:
      - "Les motifs graves ne sont pas énumérés et relèvent de la seule appréciation de la direction."
    nl:
      - "Wat een dringende reden is, wordt hier niet vermeld en bepaalt de werkgever achteraf."
    en:
      - "Serious cause is whatever management deems it to be."
  - fails: [3]
    fr:
      - "La direction peut infliger toute sanction de son choix, même non prévue au règlement."
    nl:
      - "De werkgever kiest vrij een straf, ook als die niet in dit reglement staat."
    en:
      - "The Company may impose any penalty it sees fit, listed or not."
  - fails: [4]
    fr:
      - "Les sanctions sont définitives et sans recours."
    nl:
      - "Tegen een tuchtmaatregel is geen beroep mogelijk."
    en:
      - "Disciplinary decisions are final and cannot be challenged."
  - mentions: true
    fr:
      - "Toute infraction à la présente politique peut être sanctionnée."
      - "Les pénalités sont inscrites dans un registre."
      - "À la fin du contrat, le travailleur reçoit ses documents sociaux."
    nl:
      - "Voor de sancties wordt verwezen naar het arbeidsreglement."
      - "De opbrengst van de boeten komt ten goede aan het personeel."
      - "Eenzelfde feit wordt niet tweemaal bestraft."
    en:
      - "Breaches may lead to disciplinary action."
      - "An exit interview is held before you leave."
  - unrelated: true
    fr:
      - "Le recours à l'intérim est soumis à l'accord de la délégation syndicale."
      - "Tout accident grave est déclaré à l'inspection."
      - "Un pictogramme d'avertissement signale les sols glissants."
    nl:
      - "Om dringende familiale redenen kan onbetaald verlof worden genomen."
      - "Je kunt een beroep doen op de vertrouwenspersoon."
      - "Bij een waarschuwing van de virusscanner bel je IT."
    en:
      - "We do not trade with countries under international sanctions."
      - "You may ask for a review of your job grade."
  - meets: [1]
    fr:
      - "À peine de nullité, le préavis donné par l'employeur est notifié soit par recommandé, sortant ses effets le troisième jour ouvrable suivant son expédition, soit par huissier de justice."
      - "Il prend cours le lundi qui suit la semaine de sa notification et sa durée dépend de l'ancienneté, conformément à l'article 37/2 de la loi."
      - "La partie qui rompt le contrat sans respecter ces délais doit une indemnité égale à la rémunération correspondante."
      - "Le travailleur peut aussi remettre sa démission de la main à la main, contre signature du double."
    nl:
      - "Op straffe van nietigheid zegt de werkgever op bij aangetekende brief, die uitwerking heeft de derde werkdag na verzending, of bij gerechtsdeurwaardersexploot."
      - "De termijn gaat in op de maandag na de betekening en wordt volgens de anciënniteit in weken berekend."
      - "Wil je zelf weg, geef dan je ontslagbrief af en laat het dubbel voor ontvangst tekenen."
      - "Voor de opzeggingstermijnen en de na te leven formaliteiten gelden de artikelen 37 en volgende van de wet van 3 juli 1978."
    en:
      - "Notice must be in writing, state its start date and length, and runs from the following Monday."
  - meets: [2]
    fr:
      - "Sans préjudice du pouvoir d'appréciation des juridictions du travail, rendent immédiatement et définitivement impossible toute collaboration, et autorisent donc la rupture sur-le-champ, le refus persistant d'exécuter les ordres, les injures ou menaces envers un collègue ou un client, la falsification de certificats ou de notes de frais, la concurrence déloyale ainsi que toute dégradation volontaire du matériel."
      - "• le vol ou la tentative de vol (motif grave) ;"
      - "Il en va de même du travail exercé pour un tiers pendant une incapacité, qui justifie un renvoi sans préavis."
      - "Pointer pour un collègue ou harceler quelqu'un, c'est la porte immédiatement, sans indemnité."
    nl:
      - "Onder voorbehoud van het oordeel van de arbeidsrechtbank worden als ernstige tekortkomingen beschouwd die elke verdere samenwerking onmiddellijk en definitief onmogelijk maken: herhaalde ongewettigde afwezigheid na verwittiging, het weigeren van opgedragen werk, beledigingen of bedreigingen, het bekendmaken van fabrieksgeheimen, oneerlijke concurrentie en het opzettelijk beschadigen van machines of goederen van de werkgever of van zijn klanten."
      - "• diefstal, hoe gering ook (dringende reden);"
      - "Ook wie tijdens ziekte elders werkt, kan op staande voet worden ontslagen."
    en:
      - "The following count as gross misconduct justifying summary dismissal: falsifying records, assault, disclosing trade secrets and repeated unexplained absence."
  - meets: [3]
    fr:
      - "Selon la gravité des faits, l'échelle est la suivante : rappel à l'ordre, avertissement écrit, retenue sur salaire, suspension."
      - "1. la réprimande verbale ;"
      - "3. la mise à pied sans rémunération d'un à cinq jours."
      - "Un premier écart te vaut une remarque orale, le deuxième une lettre de mise en garde versée à ton dossier."
    nl:
      - "Naargelang de ernst van de feiten kan de werkgever een berisping, een ingebrekestelling, een inhouding van loon of een tijdelijke schorsing opleggen."
      - "a) een mondelinge opmerking;"
      - "b) een schriftelijke waarschuwing;"
      - "Bij herhaling volgt een boete van ten hoogste een vijfde van het dagloon."
    en:
      - "- a first written warning, then a final written warning;"
  - meets: [4]
    fr:
      - "L'intéressé dispose de huit jours à compter de la notification pour introduire une réclamation contre cette mesure auprès du gérant."
      - "Celui qui s'estime injustement puni peut demander le réexamen de la décision, directement ou par la délégation syndicale."
      - "L'agent peut faire appel de la peine devant la chambre de recours."
    nl:
      - "Hij kan daartegen binnen vijftien dagen na de kennisgeving schriftelijk verhaal indienen bij de gedelegeerd bestuurder."
      - "Wie een opgelegde maatregel onterecht vindt, kan, bijgestaan door zijn vakbond, om herziening vragen."
    en:
      - "If you think a warning is unfair, write to the CEO within ten days and it will be reconsidered."
  - meets: [3, 4]
    fr:
      - "Les manquements qui ne constituent pas un motif grave exposent leur auteur à un avertissement écrit ou, en cas de récidive, à une suspension d'un jour, pénalités qui lui sont notifiées au plus tard le premier jour ouvrable suivant leur constatation et contre lesquelles il peut, dans la quinzaine, se pourvoir par écrit devant le conseil d'administration, lequel statue après l'avoir entendu."
    nl:
      - "Inbreuken leiden tot een vermaning of een dag schorsing, en de werknemer kan die straf binnen de week bij de directie aanvechten."
  - fails: [1]
    fr:
      - "On peut se quitter du jour au lendemain sur un simple SMS, sans aucune formalité."
    nl:
      - "Hoe een contract wordt opgezegd, regelt dit document niet; de werkgever handelt naar goeddunken."
  - fails: [2]
    fr:
      - "Est grave tout fait que le gérant qualifie comme tel, aucune liste n'étant dressée."
    nl:
      - "Een opsomming van zware fouten wordt bewust niet gegeven."
  - fails: [3]
    fr:
      - "La nature et le montant des peines sont arrêtés librement, au cas par cas."
    nl:
      - "Daarnaast kan elke andere maatregel worden opgelegd die de directie gepast vindt."
    en:
      - "This list of sanctions is not exhaustive and management may devise others."
  - fails: [4]
    fr:
      - "Cette mesure ne peut faire l'objet d'aucune contestation."
    nl:
      - "De beslissing van de zaakvoerder over de straf is bindend en niet voor herziening vatbaar."
    en:
      - "There is no right of appeal against a warning."
  - mentions: true
    fr:
      - "Le non-respect de la présente charte expose aux sanctions prévues par le règlement de travail."
      - "Le registre mentionne la date, le motif et la nature de chaque pénalité."
      - "Lors de son départ, le travailleur restitue clés, badge et vêtements de travail."
    nl:
      - "Overtredingen van deze policy kunnen disciplinaire gevolgen hebben."
      - "Een sanctie wordt na twee jaar uit het personeelsdossier verwijderd."
      - "Bij het einde van de overeenkomst ontvangt de werknemer zijn C4 en zijn eindafrekening."
    en:
      - "Disciplinary records are kept confidential."
  - unrelated: true
    fr:
      - "Les amendes de roulage sont à charge du conducteur."
      - "L'agent peut introduire un recours contre son évaluation dans les quinze jours."
      - "Un congé est accordé pour assister un parent atteint d'une maladie grave."
      - "Le vol de l'ordinateur portable est déclaré à la police dans les 24 heures."
      - "L'accord de télétravail peut être dénoncé moyennant un préavis d'un mois."
      - "Le contrat est suspendu en cas d'intempéries."
    nl:
      - "Parkeerboetes worden niet terugbetaald."
      - "Tegen de beslissing van de arbeidsarts kan beroep worden ingesteld bij de inspectie."
      - "Dringende herstellingen meld je aan de technische dienst."
      - "Slachtoffers van geweld of pesterijen kunnen bij de preventieadviseur terecht."
      - "Het gsm-abonnement wordt door de dienst aankoop opgezegd."
    en:
      - "Give two weeks' notice of any holiday request."
      - "Fraud awareness training is mandatory for the finance team."
