package org.sluport.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Headless Chromium. A test that opens one is skipped where it is not installed. */
public record Browser(ChromeDriver driver) implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  public static Browser open() {
    Optional<File> browser = onPath("chromium");
    Optional<File> driver = onPath("chromedriver");
    assumeTrue(browser.isPresent() && driver.isPresent(), "needs chromium and chromedriver");
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(browser.get())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage");
    if (System.getProperty("user.name").equals("root")) {
      // Chromium does not start as root with its sandbox.
      options.addArguments("--no-sandbox");
    }
    return new Browser(
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver.get()).build(),
            options));
  }

  /** Waits until the selector matches. */
  public WebElement find(String selector) {
    return new WebDriverWait(driver, PATIENCE)
        .until(page -> page.findElement(By.cssSelector(selector)));
  }

  public List<WebElement> findAll(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  public void waitUntil(Supplier<Boolean> condition) {
    new WebDriverWait(driver, PATIENCE).until(page -> condition.get());
  }

  @Override
  public void close() {
    driver.quit();
  }

  private static Optional<File> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst();
  }
}
