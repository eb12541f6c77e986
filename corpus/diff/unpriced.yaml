apiVersion: podfit/v1
kind: Case
about: A changed operator's resource is listed, and can fail the build.
rules: [U5]
args: [diff, -f, ../everyday/_types.yaml, --base, _three.yaml, --head, _three.yaml, --head, _kafka.yaml, --fail-on-unpriced]
status: 1
expect: {unpriced: [{object: Kafka/bus}], workloads: []}
