package org.sayso.wiki.template;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sayso.wiki.template.Node.Expression;

/** Expands one template. */
public final class Template {
  /** Loops within loops end here, however they are written. */
  private static final int MAX_STEPS = 200_000;

  /** For the output, and for each value on the way to it. */
  private static final int MAX_CHARS = 1 << 21;

  private enum Flow {
    ON,
    CONTINUE,
    BREAK
  }

  private final Map<String, Function<List<String>, Object>> functions;
  private final Consumer<String> faults;

  /** The variables of each open block, innermost first. The dot is one of them. */
  private final Deque<Map<String, @Nullable Object>> scopes = new ArrayDeque<>();

  private final StringBuilder out = new StringBuilder();
  private int steps;

  private Template(Map<String, Function<List<String>, Object>> functions, Consumer<String> faults) {
    this.functions = functions;
    this.faults = faults;
  }

  /**
   * The text with its actions carried out.
   *
   * @param functions beyond Go's own; they may throw {@link TemplateException}
   * @param faults told of each action that was left out
   */
  public static String expand(
      String source,
      Map<String, Object> context,
      Map<String, Function<List<String>, Object>> functions,
      Consumer<String> faults) {
    var template = new Template(functions, faults);
    template.run(TemplateParser.parse(source, faults), Map.of("$", context, ".", context));
    if (template.isSpent()) {
      faults.accept("it runs too long or writes too much");
    }
    return template.out.toString();
  }

  private boolean isSpent() {
    return steps > MAX_STEPS || out.length() > MAX_CHARS;
  }

  private Flow run(List<Node> nodes, Map<String, ?> bindings) {
    scopes.push(new HashMap<>(bindings));
    Flow flow = Flow.ON;
    for (Iterator<Node> rest = nodes.iterator(); flow == Flow.ON && rest.hasNext(); steps++) {
      flow = run(rest.next());
    }
    scopes.pop();
    return flow;
  }

  private Flow run(Node node) {
    if (node instanceof Node.Text text) {
      out.append(text.text());
    } else if (node instanceof Node.Jump jump) {
      return jump.leavesLoop() ? Flow.BREAK : Flow.CONTINUE;
    } else if (node instanceof Node.Block block) {
      return run(block);
    } else if (node instanceof Node.Action action) {
      Object value = valueOrNothing(action.value());
      if (action.variables().isEmpty()) {
        out.append(Values.print(value));
      }
      for (String name : action.variables()) {
        scopeOf(name).filter(outer -> !action.declares()).orElse(scopes.element()).put(name, value);
      }
    }
    return Flow.ON;
  }

  private Flow run(Node.Block block) {
    Object value = valueOrNothing(block.head().value());
    if (!Values.isTrue(value)) {
      return run(block.otherwise(), Map.of());
    }
    if (!block.keyword().equals("range")) {
      return run(block.body(), bindings(block, null, value));
    }
    Iterator<? extends Map.Entry<?, ?>> entries = entries(value).iterator();
    while (entries.hasNext() && !isSpent()) {
      Map.Entry<?, ?> entry = entries.next();
      steps++;
      if (run(block.body(), bindings(block, entry.getKey(), entry.getValue())) == Flow.BREAK) {
        break;
      }
    }
    return Flow.ON;
  }

  private static Map<String, ?> bindings(
      Node.Block block, @Nullable Object key, @Nullable Object value) {
    List<String> names = block.head().variables();
    Map<String, @Nullable Object> bindings = new HashMap<>();
    for (int at = 0; at < names.size(); at++) {
      bindings.put(names.get(at), at == names.size() - 1 ? value : key);
    }
    if (!block.keyword().equals("if")) {
      bindings.put(".", value);
    }
    return bindings;
  }

  private Stream<? extends Map.Entry<?, ?>> entries(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .sorted(Comparator.comparing(entry -> entry.getKey().toString()));
    }
    if (value instanceof List<?> list) {
      return IntStream.range(0, list.size()).mapToObj(at -> Map.entry(at, list.get(at)));
    }
    if (value instanceof Number count) {
      return IntStream.range(0, count.intValue()).mapToObj(at -> Map.entry(at, at));
    }
    faults.accept("\"range\" needs a list");
    return Stream.empty();
  }

  private @Nullable Object valueOrNothing(Expression expression) {
    try {
      return isSpent() ? null : expression.valueIn(this);
    } catch (TemplateException e) {
      faults.accept(String.valueOf(e.getMessage()));
      return null;
    }
  }

  @Nullable Object variable(String name) {
    return scopeOf(name)
        .orElseThrow(() -> new TemplateException("there is no variable " + name))
        .get(name);
  }

  @Nullable Object call(String name, List<Expression> operands) {
    boolean or = name.equals("or");
    boolean stopsEarly = or || name.equals("and");
    List<@Nullable Object> arguments = new ArrayList<>();
    Object last = null;
    long chars = 0;
    for (Expression operand : operands) {
      last = operand.valueIn(this);
      if (stopsEarly && Values.isTrue(last) == or) {
        break;
      }
      arguments.add(last);
      chars += last instanceof String text ? text.length() : 0;
    }
    if (stopsEarly) {
      return last;
    }
    if (chars > MAX_CHARS) {
      steps = MAX_STEPS + 1;
      return null;
    }
    Function<List<String>, Object> function = functions.get(name);
    Object result =
        function == null
            ? Values.call(name, arguments)
            : function.apply(arguments.stream().map(Values::print).toList());
    steps += result instanceof List<?> list ? list.size() : 0;
    return result;
  }

  private Optional<Map<String, @Nullable Object>> scopeOf(String variable) {
    return scopes.stream().filter(scope -> scope.containsKey(variable)).findFirst();
  }
}
