apiVersion: podfit/v1
kind: Case
about: Under a limit of 2,000 CPUs, one run opens five nodes that might each have 400.
args: [plan, --rounds, "1", --literal, -f, _types.yaml, -f, _loners.yaml]
status: 1
expect: {summary: {newNodes: 5, scheduled: 5, unscheduled: 15}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {limits: {cpu: 2000}}
