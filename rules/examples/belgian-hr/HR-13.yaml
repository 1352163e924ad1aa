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
