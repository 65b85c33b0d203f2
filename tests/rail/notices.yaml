# Model-written and model-labelled, in National Rail's manner. Each is read at 07:20 on
# Tuesday 10 March 2026, for Southern from Brighton to London Victoria, out at 08:00
# and back at 18:00. `days` are those on which it warns.
- text: All lines are blocked between Haywards Heath and Three Bridges after a landslip. More details
    can be found in Latest Travel News.
  days: ['2026-03-10']
- text: Trains between Brighton and Gatwick Airport may be cancelled, delayed by up to 40 minutes
    or revised. More details can be found in Latest Travel News.
  days: ['2026-03-10']
- text: Trains can no longer run between Hassocks and Burgess Hill because of flooding. Latest information
    can be found in Status and Disruptions.
  days: ['2026-03-10']
- text: A shortage of train crew is causing short-notice cancellations across the Southern network.
    Latest information can be found in Status and Disruptions.
  days: ['2026-03-10']
- text: Trains are unable to call at East Croydon while emergency services deal with an incident.
    More details can be found in Latest Travel News.
  days: []
- text: Following a broken down train near Preston Park, journeys may take up to an hour longer. Latest
    information can be found in Status and Disruptions.
  days: ['2026-03-10']
- text: Southern services to and from London Victoria are suspended until further notice. More details
    can be found in Latest Travel News.
  days: ['2026-03-10']
- text: Industrial action today means there is no Southern service on most routes. More details can
    be found in Latest Travel News.
  days: ['2026-03-10']
- text: Southern and Thameslink trains between Brighton and London are subject to cancellation this
    morning. Tickets are being accepted on local buses. Latest information can be found in Status
    and Disruptions.
  days: ['2026-03-10']
- text: The last train from London Victoria to Brighton tonight will leave at 17:45. More details
    can be found in Latest Travel News.
  days: ['2026-03-10']
- text: 'Storm Freya: Southern advise customers to complete their journeys by 16:00 today, as no trains
    will run after this time. More details can be found in Latest Travel News.'
  days: ['2026-03-10']
- text: Strike action will affect Southern services tomorrow. A very limited service will operate.
    More details can be found in Latest Travel News.
  days: ['2026-03-11']
- text: Industrial action on 12 and 13 March will affect Southern, Thameslink and Gatwick Express.
    More details can be found in Latest Travel News.
  days: ['2026-03-12', '2026-03-13']
- text: No trains will run between Haywards Heath and Brighton until Friday 13 March inclusive. Replacement
    buses are in operation. More details can be found in Latest Travel News.
  days: ['2026-03-10', '2026-03-11', '2026-03-12', '2026-03-13']
- text: A red weather warning has been issued for Friday. Southern is advising customers not to travel.
    More details can be found in Latest Travel News.
  days: ['2026-03-13']
- text: Fewer trains will run between Brighton and Haywards Heath today and tomorrow, with many services
    cancelled, while a damaged rail is replaced. More details can be found in Latest Travel News.
  days: ['2026-03-10', '2026-03-11']
- text: On Thursday evening, the last Southern train from London Victoria will depart at 17:30. More
    details can be found in Latest Travel News.
  days: ['2026-03-12']
- text: 'Southern: strike action, Wed 18 Mar. Only travel if absolutely necessary.'
  days: ['2026-03-18']
- text: Severe delays to services through Gatwick Airport after trespassers on the line. More details
    can be found in Latest Travel News.
  days: ['2026-03-10']
- text: Trains from Brighton will terminate at Three Bridges. There is currently no service onwards
    to London. More details can be found in Latest Travel News.
  days: ['2026-03-10']
- text: Talks have ended without agreement and Thursday's strike on Southern has not been called off.
    More details can be found in Latest Travel News.
  days: ['2026-03-12']
- text: A person has been hit by a train between East Croydon and Gatwick Airport. All lines are currently
    closed. Latest information can be found in Status and Disruptions.
  days: ['2026-03-10']
- text: Major disruption on the Brighton Main Line. Do not travel. More details can be found in Latest
    Travel News.
  days: ['2026-03-10']
- text: Following yesterday's derailment at Three Bridges, no trains are able to run through the station
    today. More details can be found in Latest Travel News.
  days: ['2026-03-10']
- text: The strike planned for 12 March has been suspended, but action on Monday 16 March will go
    ahead and no Southern trains will run. More details can be found in Latest Travel News.
  days: ['2026-03-16']
- text: Several Southern trains from London Victoria will be cancelled during this evening's peak.
    More details can be found in Latest Travel News.
  days: ['2026-03-10']
- text: 'Disruption between Brighton and Haywards Heath: expect delays of around half an hour until
    10:00. More details can be found in Latest Travel News.'
  days: ['2026-03-10']
- text: No trains are running between London Victoria and Eastbourne via Haywards Heath because of
    a fire next to the track at Gatwick Airport. More details can be found in Latest Travel News.
  days: ['2026-03-10']
- text: All lines are blocked between Brighton and Lewes. More details can be found in Latest Travel
    News.
  days: []
- text: Buses replace trains between Three Bridges and Horsham today. More details can be found in
    Latest Travel News.
  days: []
- text: Severe delays between Clapham Junction and Woking after a signalling failure. Latest information
    can be found in Status and Disruptions.
  days: []
- text: The line is closed between Gatwick Airport and Reading because of flooding at Guildford. Latest
    information can be found in Status and Disruptions.
  days: []
- text: On Thursday 12 March, replacement buses will run between Haywards Heath and Lewes. Latest
    information can be found in Status and Disruptions.
  days: []
- text: Southeastern services to and from London Victoria are being cancelled because of a shortage
    of drivers. More details can be found in Latest Travel News.
  days: []
- text: Gatwick Express services are suspended today. Tickets are valid on Southern trains. More details
    can be found in Latest Travel News.
  days: []
- text: A Tube strike tomorrow will close the Victoria line. Southern services are not affected.
  days: []
- text: There is no Tramlink service from East Croydon until Friday.
  days: []
- text: The lifts to platforms 1 and 2 at Haywards Heath are out of order until Friday 13 March.
  days: []
- text: An escalator at Gatwick Airport will be closed from 16 to 20 March.
  days: []
- text: Because of industrial action by retail staff, Preston Park ticket office will be shut tomorrow.
    Trains will run as normal.
  days: []
- text: The toilets at Brighton are closed until further notice.
  days: []
- text: Disruption between Brighton and Haywards Heath has now ended. More details can be found in
    Latest Travel News.
  days: []
- text: Trains are no longer being delayed or cancelled between Gatwick Airport and Three Bridges.
  days: []
- text: Replacement buses are no longer required between Burgess Hill and Brighton.
  days: []
- text: Trains between Brighton and Preston Park may be delayed by up to 10 minutes. More details
    can be found in Latest Travel News.
  days: []
- text: A speed restriction near Haywards Heath is adding around 5 minutes to journeys. More details
    can be found in Latest Travel News.
  days: []
- text: The strike planned for Thursday 12 March has been called off. Southern will run a normal timetable.
    More details can be found in Latest Travel News.
  days: []
- text: Engineering work between Three Bridges and Brighton this weekend has been cancelled, and trains
    will run as usual.
  days: []
- text: If your train was cancelled during yesterday's disruption at Gatwick Airport, you can claim
    Delay Repay.
  days: []
- text: The line between Brighton and Hassocks was closed last weekend while new track was laid. Latest
    information can be found in Status and Disruptions.
  days: []
- text: Brighton station will be busier than usual this evening because of a football match. A queuing
    system will be in place.
  days: []
- text: Departure screens at East Croydon are not working. Please listen for announcements.
  days: []
- text: Flights from Gatwick Airport may be cancelled tomorrow because of an air traffic control strike.
    Check with your airline.
  days: []
- text: Trains to and from New Brighton are cancelled today. Latest information can be found in Status
    and Disruptions.
  days: []
- text: Severe disruption between Preston and Lancaster. Do not travel. Latest information can be
    found in Status and Disruptions.
  days: []
- text: Major disruption between East Croydon and London Victoria. Please do not travel unless your
    journey is essential. Latest information can be found in Status and Disruptions.
  days: ['2026-03-10']
- text: A points failure at Clapham Junction means trains are being delayed by up to 25 minutes. More
    details can be found in Latest Travel News.
  days: ['2026-03-10']
- text: Buses replace trains between Brighton and Three Bridges until the end of the day. More details
    can be found in Latest Travel News.
  days: ['2026-03-10']
- text: A nationwide fault with the radio system is causing severe delays across the National Rail
    network. More details can be found in Latest Travel News.
  days: ['2026-03-10']
- text: London Victoria station has been evacuated and no trains can arrive or depart.
  days: ['2026-03-10']
- text: Lines have reopened between Gatwick Airport and East Croydon, but trains may still be cancelled
    or delayed by up to 30 minutes. More details can be found in Latest Travel News.
  days: ['2026-03-10']
- text: A tree has fallen on the railway in the Haywards Heath area, blocking the line towards London.
    Disruption is expected until 11:00. Latest information can be found in Status and Disruptions.
  days: ['2026-03-10']
- text: Delays of 15-20 minutes are expected through Three Bridges owing to a signalling fault. More
    details can be found in Latest Travel News.
  days: ['2026-03-10']
- text: Engineering works were not finished on time at Burgess Hill, and all lines remain closed.
    More details can be found in Latest Travel News.
  days: ['2026-03-10']
- text: From 17:00 this evening, replacement buses will run between Three Bridges and Brighton for
    urgent track repairs. Latest information can be found in Status and Disruptions.
  days: ['2026-03-10']
- text: Lines between Clapham Junction and East Croydon will close at 18:00 tonight so that a bridge
    can be inspected.
  days: ['2026-03-10']
- text: ASLEF has announced a strike on Thursday 12 March. No Southern trains will run. Latest information
    can be found in Status and Disruptions.
  days: ['2026-03-12']
- text: From Monday 16 to Friday 20 March, the line between Three Bridges and Brighton will be closed
    for engineering work. Latest information can be found in Status and Disruptions.
  days: ['2026-03-16', '2026-03-17', '2026-03-18', '2026-03-19', '2026-03-20']
- text: This weekend, buses replace trains between Gatwick Airport and East Croydon. Latest information
    can be found in Status and Disruptions.
  days: ['2026-03-14', '2026-03-15']
- text: On Wednesday 11th March there will be no trains to or from London Victoria. Latest information
    can be found in Status and Disruptions.
  days: ['2026-03-11']
- text: RMT members will walk out on Tuesday 17 and Thursday 19 March. Most of the National Rail network
    will have no service. Latest information can be found in Status and Disruptions.
  days: ['2026-03-17', '2026-03-19']
- text: Tomorrow morning no trains will leave Brighton before 09:30 because of planned repairs. More
    details can be found in Latest Travel News.
  days: ['2026-03-11']
- text: Major works at Gatwick Airport will close all lines 23-25 March. Please plan ahead. Latest
    information can be found in Status and Disruptions.
  days: ['2026-03-23', '2026-03-24', '2026-03-25']
- text: The electricity supply has failed between Clapham Junction and London Victoria. Trains are
    at a standstill. Latest information can be found in Status and Disruptions.
  days: ['2026-03-10']
- text: Lifts are working again at East Croydon. However, a signalling problem there means that many
    trains are being cancelled. Latest information can be found in Status and Disruptions.
  days: ['2026-03-10']
- text: Speed restrictions between Hassocks and Preston Park are adding up to 45 minutes to journeys.
    More details can be found in Latest Travel News.
  days: ['2026-03-10']
- text: Rail replacement coaches will operate between Burgess Hill and Brighton all day on Friday
    13 March 2026. More details can be found in Latest Travel News.
  days: ['2026-03-13']
- text: Southern drivers are on strike on Wednesday and Thursday this week. Do not attempt to travel.
    Latest information can be found in Status and Disruptions.
  days: ['2026-03-11', '2026-03-12']
- text: Due to snow and ice, Southern is running a heavily reduced service and trains may be cancelled
    without notice.
  days: ['2026-03-10']
- text: A lorry has struck a bridge near Clapham Junction. Some lines are blocked and delays of up
    to 35 minutes are likely. Latest information can be found in Status and Disruptions.
  days: ['2026-03-10']
- text: London Victoria will be closed on Saturday 14 March. Trains will be diverted to London Bridge.
    Latest information can be found in Status and Disruptions.
  days: ['2026-03-14']
- text: Between 11 March and 13 March no trains will call at Brighton. Latest information can be found
    in Status and Disruptions.
  days: ['2026-03-11', '2026-03-12', '2026-03-13']
- text: All Southern routes are severely disrupted by a failure at the signalling centre. Latest information
    can be found in Status and Disruptions.
  days: ['2026-03-10']
- text: Trains between Brighton and Worthing may be cancelled or delayed by up to 30 minutes. Latest
    information can be found in Status and Disruptions.
  days: []
- text: No trains are running between East Croydon and Uckfield because of a landslip at Oxted. More
    details can be found in Latest Travel News.
  days: []
- text: Disruption between London Victoria and Bromley South. Trains may be cancelled. More details
    can be found in Latest Travel News.
  days: []
- text: Southern services between Lewes and Seaford are suspended. More details can be found in Latest
    Travel News.
  days: []
- text: The last train from Brighton to Portsmouth Harbour tonight will leave at 20:03. More details
    can be found in Latest Travel News.
  days: []
- text: Strike action will affect South Western Railway on Thursday 12 March. Latest information can
    be found in Status and Disruptions.
  days: []
- text: London Overground trains from Clapham Junction are severely delayed. Latest information can
    be found in Status and Disruptions.
  days: []
- text: Thameslink trains between Bedford and London St Pancras International may be cancelled. More
    details can be found in Latest Travel News.
  days: []
- text: Great Western Railway is advising customers not to travel today. Latest information can be
    found in Status and Disruptions.
  days: []
- text: There is no step-free access at Clapham Junction today. Please speak to staff before travelling.
  days: []
- text: The ticket office at Hassocks is closed today. Please use the ticket machines.
  days: []
- text: Three Bridges station car park will be closed this weekend for resurfacing.
  days: []
- text: The Wilton Road entrance at London Victoria is closed this evening.
  days: []
- text: All lines have reopened at East Croydon and trains are running normally. Latest information
    can be found in Status and Disruptions.
  days: []
- text: The tree that was blocking the line at Hassocks has been removed and a normal service has
    resumed. More details can be found in Latest Travel News.
  days: []
- text: Following earlier severe delays, Southern services are now back to normal. Latest information
    can be found in Status and Disruptions.
  days: []
- text: Minor delays are possible through Clapham Junction. Latest information can be found in Status
    and Disruptions.
  days: []
- text: Some Southern services may be delayed by 5-10 minutes because of slippery rails.
  days: []
- text: Industrial action on Southern on 17 and 19 March has been suspended. Latest information can
    be found in Status and Disruptions.
  days: []
- text: Tomorrow's Southern strike will no longer go ahead. More details can be found in Latest Travel
    News.
  days: []
- text: We are sorry for the severe delays between East Croydon and London Victoria on Friday 6 March.
  days: []
- text: A new Southern timetable starts on Sunday 17 May. Check your journey before you travel.
  days: []
- text: Ticket machines at Burgess Hill are unable to take card payments.
  days: []
- text: Bus stops outside Brighton station are closed and local buses are diverted until 20 March.
  days: []
- text: All lines are blocked between Manchester Victoria and Rochdale. More details can be found
    in Latest Travel News.
  days: []
- text: No trains are running between West Croydon and Sutton. More details can be found in Latest
    Travel News.
  days: []
- text: Some trains between Brighton and London Victoria will have fewer coaches than usual today.
  days: []
- text: A points failure at Haywards Heath means some lines are blocked. Trains may be cancelled or
    delayed by up to 40 minutes.
  days: ['2026-03-10']
- text: Disruption between Three Bridges and Brighton expected until 11:00.  Trains may be cancelled
    or revised.
  days: ['2026-03-10']
- text: Due to a person being hit by a train between Gatwick Airport and East Croydon all lines are
    closed.
  days: ['2026-03-10']
- text: Major disruption across the Southern network until the end of the day.
  days: ['2026-03-10']
- text: Lines have reopened at Hassocks following a broken rail. Whilst service recovers, trains may
    still be cancelled or delayed by up to 30 minutes.
  days: ['2026-03-10']
- text: Trains are unable to run between Preston Park and Burgess Hill because of flooding.
  days: ['2026-03-10']
- text: A reduced service is in operation to and from London Victoria due to a shortage of train crew.
  days: ['2026-03-10']
- text: Southern are advising customers to delay travelling until later today.
  days: ['2026-03-10']
- text: No Southern services are currently able to call at Clapham Junction owing to a fire alarm.
  days: ['2026-03-10']
- text: London Victoria station has been evacuated. Trains are being diverted to London Bridge.
  days: ['2026-03-10']
- text: Services between Brighton and Gatwick Airport are suspended while engineers inspect a landslip.
  days: ['2026-03-10']
- text: Overrunning engineering works near Three Bridges are causing delays of up to an hour.
  days: ['2026-03-10']
- text: Industrial action will affect Southern services on Thursday 12 March.
  days: ['2026-03-12']
- text: RMT members will strike on Tuesday 17 and Thursday 19 March. A very limited Southern service
    will run.
  days: ['2026-03-17', '2026-03-19']
- text: Buses replace trains between Brighton and Three Bridges from Monday 16 to Friday 20 March.
  days: ['2026-03-16', '2026-03-17', '2026-03-18', '2026-03-19', '2026-03-20']
- text: 'ASLEF strike: there will be no Southern, Thameslink or Gatwick Express trains on Friday 13
    March.'
  days: ['2026-03-13']
- text: Due to forecast high winds, Southern advise you to only travel if absolutely necessary tomorrow.
  days: ['2026-03-11']
- text: Engineering work closes all lines between Haywards Heath and Brighton on Saturday 14 and Sunday
    15 March.
  days: ['2026-03-14', '2026-03-15']
- text: An overtime ban from 23-25 March means short notice cancellations are likely on Southern.
  days: ['2026-03-23', '2026-03-24', '2026-03-25']
- text: Southern services will finish early on Wednesday 18 March, with the last train from London
    Victoria at 17:30.
  days: ['2026-03-18']
- text: From 16:00 today, no trains will run between East Croydon and London Victoria for urgent repairs.
  days: ['2026-03-10']
- text: The Brighton Main Line is closed following a derailment.
  days: ['2026-03-10']
- text: No trains will serve London Victoria this Thursday due to emergency engineering work.
  days: ['2026-03-12']
- text: A broken down train at East Croydon is blocking the line towards London. Journeys may take
    up to 45 minutes longer.
  days: ['2026-03-10']
- text: Strike action by Govia Thameslink Railway staff takes place on Wed 11 Mar.
  days: ['2026-03-11']
- text: The lifts at Haywards Heath are out of order until further notice.
  days: []
- text: Disruption between Brighton and Three Bridges has now ended.
  days: []
- text: Trains between Brighton and Lewes may be cancelled or delayed by up to 30 minutes.
  days: []
- text: Southeastern services to and from London Victoria may be cancelled due to a signalling fault.
  days: []
- text: Strike action on Thursday 12 March has been called off. Southern will run a normal service.
  days: []
- text: 'London Underground strike on Wednesday 11 March: no Victoria line service from London Victoria.'
  days: []
- text: South Western Railway trains through Clapham Junction are delayed by up to 40 minutes.
  days: []
- text: The ticket office at Hassocks is closed today.
  days: []
- text: The car park at Three Bridges will be closed from Monday 16 to Friday 20 March.
  days: []
- text: Trains through Gatwick Airport may be delayed by up to 10 minutes.
  days: []
- text: Buses replace trains between Three Bridges and Horsham on Thursday 12 March.
  days: []
- text: Following an earlier trespass incident at East Croydon, all lines have reopened and trains
    are running normally.
  days: []
- text: Buses replace trains between Brighton and Haywards Heath after 23:30 on Wednesday 11 March.
  days: []
- text: No trams are running from East Croydon due to engineering work.
  days: []
- text: The inter-terminal shuttle at Gatwick Airport is suspended. Replacement buses are running.
  days: []
- text: Southern services are not affected by the strike on Friday 13 March.
  days: []
- text: Were you delayed by 15 minutes or more on Southern? You may be entitled to Delay Repay compensation.
  days: []
- text: Gatwick Express services are suspended today. Tickets are valid on Southern.
  days: []
- text: No London Overground service between Clapham Junction and Willesden Junction.
  days: []
- text: Platform 2 at Preston Park is closed. Trains will use platform 3.
  days: []
- text: Severe disruption between Eastbourne and Hastings is affecting Southern services.
  days: []
- text: If your train was cancelled during the disruption yesterday at Brighton, keep your ticket
    to claim.
  days: []
- text: Step-free access is unavailable at Burgess Hill. Do not travel without booking assistance
    if you need the lift.
  days: []
- text: Great Western Railway services between Reading and Gatwick Airport are cancelled.
  days: []
- text: The Eccleston Bridge entrance at London Victoria is closed until Friday 20 March.
  days: []
