package org.sayso.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

/** What Maven's enforcer, which sees only whole modules, can't check. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(
              file -> !file.contains("/test-classes/") && !file.contains("-tests.jar"))
          .importPackages("org.sayso");

  @Test
  void noPackagesFormACycle() {
    slices().matching("org.sayso.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  /** Android has the JDBC interfaces but no driver, so the API check alone lets them through. */
  @Test
  void whatRunsOnAPhoneUsesNoJdbc() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "org.sayso.core..",
            "org.sayso.engine..",
            "org.sayso.wiki.answer..",
            "org.sayso.wiki.briefing..",
            "org.sayso.wiki.client..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.sql..", "javax.sql..", "java.net.http..")
        .check(PRODUCT);
  }
}
