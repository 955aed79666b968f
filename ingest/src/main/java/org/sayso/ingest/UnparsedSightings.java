package org.sayso.ingest;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.WireFormat;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.sayso.core.wire.Sightings;
import org.sayso.proto.ShareRequest;

/** Reads a {@link ShareRequest} as the bytes of its sightings, which mostly need no parsing. */
final class UnparsedSightings implements MethodDescriptor.Marshaller<List<byte[]>> {
  private static final int SIGHTING =
      ShareRequest.SIGHTINGS_FIELD_NUMBER << 3 | WireFormat.WIRETYPE_LENGTH_DELIMITED;

  /** Stops at the first one past the limit, which is enough to refuse the request. */
  @Override
  public List<byte[]> parse(InputStream stream) {
    try {
      CodedInputStream request = CodedInputStream.newInstance(stream.readAllBytes());
      List<byte[]> sightings = new ArrayList<>();
      while (!request.isAtEnd() && sightings.size() <= Sightings.MAX_IN_REQUEST) {
        int tag = request.readTag();
        if (tag == SIGHTING) {
          sightings.add(request.readByteArray());
        } else {
          request.skipField(tag);
        }
      }
      return sightings;
    } catch (IOException e) {
      throw Status.INTERNAL.withCause(e).asRuntimeException();
    }
  }

  @Override
  public InputStream stream(List<byte[]> sightings) {
    throw new UnsupportedOperationException("requests are only received");
  }
}
