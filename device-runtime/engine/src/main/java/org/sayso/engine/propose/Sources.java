package org.sayso.engine.propose;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sayso.engine.assist.Conversation;
import org.sayso.engine.decide.Dialogue;
import org.sayso.engine.decide.Plan;
import org.sayso.engine.decide.Proposal;
import org.sayso.engine.decide.Source;
import org.sayso.engine.decide.Utterance;
import org.sayso.engine.drive.App;
import org.sayso.engine.edit.TextFields;
import org.sayso.engine.language.Language;
import org.sayso.engine.language.ParsedCommand;
import org.sayso.engine.language.Words;
import org.sayso.engine.memory.Memory;
import org.sayso.engine.overlay.Overlays;
import org.sayso.engine.teach.Sequences;

/** Every source of proposals, by name. */
public final class Sources {
  private final AnswerSource answers;
  private final NameSource names;
  private final EditCommands edits;
  private final CommandSource commands;
  private final ChainSource chains;
  private final RouteSource routes;
  private final RequestSource requests;
  private final Sequences sequences;

  public Sources(
      Language language,
      Memory memory,
      Dialogue dialogue,
      Overlays overlays,
      TextFields fields,
      Conversation conversation,
      Supplier<List<App>> apps) {
    var targets = new TargetFinder(overlays, memory.taught());
    var elements = new ElementCommands(targets);
    answers = new AnswerSource(dialogue);
    routes = new RouteSource(language, memory.maps());
    names = new NameSource(memory, overlays, targets, elements, routes);
    edits = new EditCommands(fields, targets);
    commands = new CommandSource(dialogue, overlays, elements, edits, memory.taught(), apps);
    chains = new ChainSource(language);

    requests = new RequestSource(conversation, targets);
    sequences = memory.sequences();
  }

  /** What the source would do about the utterance, best first. */
  public List<Proposal> propose(Source source, Utterance said) {
    Stream<Proposal> proposals =
        switch (source) {
          case SLEEP -> from(source, answers.sleep(said));
          case ANSWER -> from(answers.answer(said));
          case ASSISTANT_ANSWER -> from(source, requests.answer(said));
          case DICTATION -> from(source, commands.dictation(said));
          case NUMBER -> from(source, names.number(said));
          case TAUGHT_PHRASE -> from(source, said.names(), name -> names.taught(said, name, false));
          case SEQUENCE -> from(source, run(sequences.matchAsTaught(said.forms())));
          case SELECTION -> from(source, edits.selection(said));
          case LABEL -> from(source, said.names(), name -> names.label(said, name));
          case TAUGHT_SOUND -> from(source, said.names(), name -> names.taught(said, name, true));
          case IMPORTED -> from(source, said.forms(), form -> names.imported(said, form));
          case CHAIN -> from(source, chain(said));
          case COMMAND -> commands.plain(said);
          case SEQUENCE_TEMPLATE -> from(source, sequenceTemplate(said));
          case FLEET_NAME -> from(source, said.names(), name -> names.fleetName(said, name));
          case HOME -> from(requests.home(said));
          case ROUTE -> from(routes.propose(said));
          case DESCRIPTION -> description(said);
          case REQUEST -> from(requests.request(said));
          case WIKI -> from(requests.wiki(said));
        };
    return proposals.filter(proposal -> !proposal.plan().equals(Plan.NOTHING)).collect(toList());
  }

  private static Stream<Proposal> from(Optional<Proposal> proposal) {
    return proposal.map(Stream::of).orElseGet(Stream::empty);
  }

  private static Stream<Proposal> from(Source source, Plan plan) {
    return Stream.of(Proposal.of(source, plan));
  }

  private static Stream<Proposal> from(
      Source source, List<Words> readings, Function<Words, Plan> plan) {
    return readings.stream().map(words -> Proposal.of(source, plan.apply(words)));
  }

  /**
   * All the words are tried as a name only if those after the verb point to nothing. Else "select
   * the last option" would tap the last label with "select" in it.
   */
  private Stream<Proposal> description(Utterance said) {
    List<Proposal> aimed = commands.aimed(said).collect(toList());
    return aimed.stream().anyMatch(proposal -> proposal.plan() instanceof Plan.OnElement)
        ? aimed.stream()
        : Stream.concat(aimed.stream(), from(Source.DESCRIPTION, names.guess(said)));
  }

  private static Plan run(Optional<Sequences.Call> call) {
    return call.<Plan>map(Plan.RunSequence::new).orElse(Plan.NOTHING);
  }

  /** A gap in a taught name never takes the words of a fixed command, such as "go back". */
  private Plan sequenceTemplate(Utterance said) {
    return said.commands().stream().allMatch(ParsedCommand::hasFreeWords)
        ? run(sequences.match(said.withoutFiller()))
        : Plan.NOTHING;
  }

  /** A reminder takes the rest of the utterance as its text, "and then" and all. */
  private Plan chain(Utterance said) {
    return chains
        .split(
            said.words(),
            () -> routes.isOneRoute(said),
            words -> edits.namesAField(words, said.scene()))
        .filter(chain -> !requests.setsAReminder(said))
        .map(Plan.class::cast)
        .orElseGet(() -> CountSource.propose(said));
  }

  /**
   * Whether the words are plainly a route, a taught sequence, a chain or a request, none of which a
   * recogniser's grammar can list.
   */
  public boolean isRequest(Utterance said) {
    return sequences.match(said.words()).isPresent()
        || CountSource.propose(said) instanceof Plan.Times
        || chains.joinsCommands(said.words())
        || routes.accountsForAll(said)
        || requests.isSure(said);
  }

  public RouteSource routes() {
    return routes;
  }
}
