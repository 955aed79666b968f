package org.sayso.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class PhoneCodeTest {
  /** Android has the JDBC interfaces but no driver, so the API check alone lets them through. */
  @Test
  void coreAndEngineUseNoJdbc() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.sql..", "javax.sql..", "java.net.http..")
        .check(new ClassFileImporter().importPackages("org.sayso.core", "org.sayso.engine"));
  }
}
