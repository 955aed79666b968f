package org.sayso.wiki.index;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.ar.ArabicAnalyzer;
import org.apache.lucene.analysis.cz.CzechAnalyzer;
import org.apache.lucene.analysis.da.DanishAnalyzer;
import org.apache.lucene.analysis.de.GermanAnalyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.es.SpanishAnalyzer;
import org.apache.lucene.analysis.fi.FinnishAnalyzer;
import org.apache.lucene.analysis.fr.FrenchAnalyzer;
import org.apache.lucene.analysis.hi.HindiAnalyzer;
import org.apache.lucene.analysis.it.ItalianAnalyzer;
import org.apache.lucene.analysis.nl.DutchAnalyzer;
import org.apache.lucene.analysis.pt.PortugueseAnalyzer;
import org.apache.lucene.analysis.ru.RussianAnalyzer;
import org.apache.lucene.analysis.sv.SwedishAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tr.TurkishAnalyzer;
import org.sayso.core.text.Folding;
import org.sayso.wiki.answer.question.Terms;
import org.sayso.wiki.read.Page;

/** Tells a page's language, and analyses text as that language asks. */
final class Languages {
  static final String ENGLISH = "en";

  /** Any language without an analyser here. Chinese, Japanese and Korean need none. */
  private static final String OTHER = "und";

  /** Enough of a page to tell its language by. */
  private static final int SAMPLE_CHARS = 4000;

  /** Fewer different stop words than this may be names or chance. */
  private static final int MIN_STOP_WORDS = 3;

  private static final Pattern FILE_SUFFIX = Pattern.compile("\\.([a-z]{2})(?:-\\w+)?\\.\\w+$");
  private static final Pattern APOSTROPHE = Pattern.compile("['’]");

  private record Language(CharArraySet stopWords, Analyzer analyzer) {}

  private static final Map<String, Language> ANALYSED = new TreeMap<>();

  static {
    add("ar", ArabicAnalyzer.getDefaultStopSet(), ArabicAnalyzer::new, "اين ماذا متى");
    add("cs", CzechAnalyzer.getDefaultStopSet(), CzechAnalyzer::new, "kdy kolik");
    add("da", DanishAnalyzer.getDefaultStopSet(), DanishAnalyzer::new, "hvornar hvordan hvem");
    add("de", GermanAnalyzer.getDefaultStopSet(), GermanAnalyzer::new, "wann wer warum viel viele");
    add("es", SpanishAnalyzer.getDefaultStopSet(), SpanishAnalyzer::new, "cuanto cuantos cuantas");
    add("fi", FinnishAnalyzer.getDefaultStopSet(), FinnishAnalyzer::new, "milloin miten");
    add(
        "fr",
        FrenchAnalyzer.getDefaultStopSet(),
        FrenchAnalyzer::new,
        "quand comment combien est quoi");
    add("hi", HindiAnalyzer.getDefaultStopSet(), HindiAnalyzer::new, "कहाँ क्या कब");
    add("it", ItalianAnalyzer.getDefaultStopSet(), ItalianAnalyzer::new, "quando cosa");
    add("nl", DutchAnalyzer.getDefaultStopSet(), DutchAnalyzer::new, "waar wanneer hoeveel welke");
    add(
        "pt",
        PortugueseAnalyzer.getDefaultStopSet(),
        PortugueseAnalyzer::new,
        "onde quanto quantos");
    add("ru", RussianAnalyzer.getDefaultStopSet(), RussianAnalyzer::new, "сколько");
    add("sv", SwedishAnalyzer.getDefaultStopSet(), SwedishAnalyzer::new, "manga");
    add("tr", TurkishAnalyzer.getDefaultStopSet(), TurkishAnalyzer::new, "kac");
  }

  private Languages() {}

  /** Text is folded before it is analysed, so the stop words are too. Question words join them. */
  private static void add(
      String code,
      CharArraySet stopWords,
      Function<CharArraySet, Analyzer> analyzer,
      String questionWords) {
    var folded = new CharArraySet(Folding.words(questionWords), false);
    stopWords.forEach(word -> folded.add(Folding.fold(new String((char[]) word))));
    ANALYSED.put(code, new Language(folded, analyzer.apply(folded)));
  }

  /** Those that are not analysed as English is. */
  static Set<String> codes() {
    return ANALYSED.keySet();
  }

  /** What the front matter or the file's name says, or else what the words show. */
  static String of(Page page, String text) {
    Matcher suffix = FILE_SUFFIX.matcher(page.raw().path());
    return Stream.of(
            page.frontMatter().text("lang"),
            page.frontMatter().text("language"),
            suffix.find() ? suffix.group(1) : "")
        .map(tag -> Locale.forLanguageTag(tag.replace('_', '-')).getLanguage())
        .filter(code -> code.equals(ENGLISH) || ANALYSED.containsKey(code))
        .findFirst()
        .orElseGet(() -> guess(text.substring(0, Math.min(text.length(), SAMPLE_CHARS))));
  }

  private static String guess(String text) {
    Set<String> words = new HashSet<>(Folding.words(text));
    long english = words.stream().filter(EnglishAnalyzer.getDefaultStopSet()::contains).count();
    // Other languages have longer lists, which English words hit by chance.
    long most = Math.max(MIN_STOP_WORDS - 1, 2 * english);
    long foreign = text.codePoints().filter(c -> Character.isLetter(c) && c > 0x24f).count();
    String best =
        foreign * 3 > text.codePoints().filter(Character::isLetter).count() ? OTHER : ENGLISH;
    for (Map.Entry<String, Language> language : ANALYSED.entrySet()) {
      long hits =
          words.stream()
              .filter(word -> word.length() > 1 && language.getValue().stopWords().contains(word))
              .count();
      if (hits > most) {
        most = hits;
        best = language.getKey();
      }
    }
    return best;
  }

  static List<String> terms(String text, String code) {
    Language language = ANALYSED.get(code);
    if (language == null) {
      return Terms.of(text);
    }
    List<String> terms = new ArrayList<>();
    try (TokenStream tokens =
        language
            .analyzer()
            .tokenStream("", Folding.fold(APOSTROPHE.matcher(text).replaceAll(" ")))) {
      CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        terms.add(term.toString());
      }
      tokens.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return terms;
  }
}
