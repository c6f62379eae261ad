package org.sluport.experiment.config;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;

/** Reads a scalar as the type that is wanted, and back. */
final class Scalars {
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

  /** Each word for true, and then its opposite. */
  static final List<String> TRUTHS = List.of("true", "false", "yes", "no", "on", "off");

  private Scalars() {}

  /** How the constants of an enum are written. */
  static List<String> names(Class<?> type) {
    return Arrays.stream(type.getEnumConstants())
        .map(constant -> unbind(constant).toString())
        .toList();
  }

  static Object bind(ConfigTree scalar, Class<?> type, String name) {
    if (type == Path.class) {
      return ConfigPaths.resolve(scalar);
    }
    String text = scalar.scalarValue().toString();
    if (type == String.class) {
      return text;
    }
    try {
      return parse(text.strip(), type);
    } catch (IllegalArgumentException | InputException e) {
      throw scalar.fault(name + " must be " + expected(type) + ", not '" + text + "'");
    }
  }

  static Object unbind(Object value) {
    if (value instanceof Enum<?> constant) {
      return constant.name().toLowerCase(Locale.ROOT);
    }
    if (value instanceof Language || value instanceof Charset) {
      return value.toString();
    }
    if (value instanceof String
        || value instanceof Number
        || value instanceof Boolean
        || value instanceof Path) {
      return value;
    }
    throw unsupported(value.getClass());
  }

  static String expected(Class<?> type) {
    if (type.isEnum()) {
      return "one of " + String.join(", ", names(type));
    }
    return switch (type.getSimpleName()) {
      case "int", "Integer" -> "a whole number of up to 9 digits";
      case "long", "Long" -> "a whole number of up to 18 digits";
      case "double", "Double" -> "a number such as 0.5";
      case "boolean", "Boolean" -> "true or false";
      case "Language" -> "a language code such as it, es or pt-BR";
      case "Charset" -> "an encoding such as windows-1252 or UTF-16";
      case "Path" -> "a path";
      case "String" -> "text (quote it if need be)";
      default -> throw unsupported(type);
    };
  }

  private static Object parse(String text, Class<?> type) {
    if (type.isEnum()) {
      String wanted = text.toLowerCase(Locale.ROOT).replace('-', '_');
      return Arrays.stream(type.getEnumConstants())
          .filter(constant -> unbind(constant).equals(wanted))
          .findFirst()
          .orElseThrow(IllegalArgumentException::new);
    }
    return switch (type.getSimpleName()) {
      case "int", "Integer" -> Integer.valueOf(text);
      case "long", "Long" -> Long.valueOf(text);
      case "double", "Double" -> decimal(text);
      case "boolean", "Boolean" -> truth(text);
      case "Language" -> new Language(text);
      case "Charset" -> Charset.forName(text);
      default -> throw unsupported(type);
    };
  }

  private static double decimal(String text) {
    // Java alone would also take 1f, 0x1p3 and NaN.
    double value = Double.parseDouble(text);
    if (!DECIMAL.matcher(text).matches() || Double.isInfinite(value)) {
      throw new NumberFormatException(text);
    }
    return value;
  }

  private static boolean truth(String text) {
    int place = TRUTHS.indexOf(text.toLowerCase(Locale.ROOT));
    if (place < 0) {
      throw new IllegalArgumentException(text);
    }
    return place % 2 == 0;
  }

  private static IllegalStateException unsupported(Class<?> type) {
    return new IllegalStateException("a setting cannot be a " + type.getName());
  }
}
