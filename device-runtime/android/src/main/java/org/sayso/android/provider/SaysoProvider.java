package org.sayso.android.provider;

import static java.util.Objects.requireNonNull;

import android.content.ContentProvider;
import android.content.ContentValues;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sayso.android.store.HomeFolder;
import org.sayso.android.store.WikiLink;
import org.sayso.core.error.BadInputException;
import org.sayso.core.sql.Sql;
import org.sayso.wiki.briefing.Briefing;
import org.sayso.wiki.client.Fetched;
import org.sayso.wiki.client.Wiki;

/** Read-only, and only for apps that the user has allowed. See docs/android.md. */
public final class SaysoProvider extends ContentProvider {
  private static final String SEARCH_WIKI = "/search_wiki";

  @Override
  public boolean onCreate() {
    return true;
  }

  @Override
  public Cursor query(
      Uri uri,
      String @Nullable [] projection,
      @Nullable String selection,
      String @Nullable [] arguments,
      @Nullable String order) {
    boolean wiki = SEARCH_WIKI.equals(uri.getPath());
    require(wiki ? Grants.Right.WIKI : Grants.Right.SCREENS);
    var home = new HomeFolder(requireNonNull(getContext()));
    try {
      if (wiki) {
        return searchWiki(uri, home);
      }
      ProviderTable table =
          ProviderTable.at(uri)
              .orElseThrow(() -> new IllegalArgumentException(uri + ": no such table"));
      try (Sql sql = home.openDatabase()) {
        return table.query(sql, projection, selection, arguments, order);
      }
    } catch (BadInputException e) {
      // Of Sayso's own exceptions, none would reach the caller.
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  /** A refused app is listed under "Other apps" from then on. */
  private void require(Grants.Right right) {
    String caller = getCallingPackage();
    var grants = new Grants(requireNonNull(getContext()));
    if (caller == null || !grants.allows(caller, right)) {
      if (caller != null) {
        grants.set(caller, right, false);
      }
      throw new SecurityException("allow this app in Sayso, under Other apps");
    }
  }

  private static Cursor searchWiki(Uri uri, HomeFolder home) {
    String budget = uri.getQueryParameter("budget");
    WikiLink link =
        WikiLink.read(home)
            .orElseThrow(() -> new IllegalStateException("no wiki is set up in Sayso"));
    try (Wiki wiki = link.open()) {
      Fetched<Briefing> fetched =
          wiki.brief(
              Objects.requireNonNullElse(uri.getQueryParameter("query"), ""),
              budget == null ? Briefing.DEFAULT_BUDGET : Integer.parseInt(budget));
      var row = new MatrixCursor(new String[] {"context", "error"});
      row.newRow()
          .add(fetched.spoken(Briefing::text))
          .add(fetched.error().map(error -> error.code().name()).orElse(null));
      return row;
    }
  }

  @Override
  public @Nullable String getType(Uri uri) {
    return ProviderTable.at(uri)
        .map(table -> "vnd.android.cursor.dir/vnd.org.sayso." + table.path())
        .orElse(null);
  }

  @Override
  public Uri insert(Uri uri, @Nullable ContentValues values) {
    throw readOnly();
  }

  @Override
  public int update(
      Uri uri,
      @Nullable ContentValues values,
      @Nullable String selection,
      String @Nullable [] arguments) {
    throw readOnly();
  }

  @Override
  public int delete(Uri uri, @Nullable String selection, String @Nullable [] arguments) {
    throw readOnly();
  }

  private static UnsupportedOperationException readOnly() {
    return new UnsupportedOperationException("Sayso's tables are read-only");
  }
}
